"""The commands that examine this machine."""
