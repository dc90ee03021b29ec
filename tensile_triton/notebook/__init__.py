"""Displays and experiments. Nothing is imported here, so that `explain` can use the pages without torch."""
