"""Tensile's own library files: reading them, asking them as Tensile would, and importing their solutions."""
