"""Rebuilding the sm90 library: `retime` measures kernels on a GPU, and `refit` turns the times into the library."""
