"""What the Train workspace draws."""
