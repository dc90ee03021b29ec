"""Checking and timing results. The tests, the benchmark and the demo share these; no product is computed with them."""
