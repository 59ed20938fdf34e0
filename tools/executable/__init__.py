"""Making the standalone executable."""
