"""The commands that read libraries."""
