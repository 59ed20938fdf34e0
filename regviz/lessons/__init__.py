"""Lessons: reading and writing their files, and checking their tasks. docs/lessons.md has the format."""
