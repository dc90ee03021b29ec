"""The commands that take a workload, and those of the cache."""
