"""Whether this installation works: `doctor` looks at it, and `selfcheck` runs it."""
