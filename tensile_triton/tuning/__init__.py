"""Measuring solutions on this device, and writing libraries from what is measured.

Nothing is imported here, so that the processes that only compile start without torch.
"""
