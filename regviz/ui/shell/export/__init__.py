"""Exporting figures, tables and code to files and to the clipboard."""
