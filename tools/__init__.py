"""What developers run. None of it ships."""
