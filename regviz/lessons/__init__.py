"""Lessons: reading and writing their files, and checking their conditions. docs/lessons.md has the format."""
