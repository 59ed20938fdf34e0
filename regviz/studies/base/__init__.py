"""What the studies of several features share."""
