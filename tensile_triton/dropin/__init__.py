"""Sending the products of an unmodified model to this package: eagerly, or fused under torch.compile."""
