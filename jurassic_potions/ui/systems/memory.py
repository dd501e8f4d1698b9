"""Settings that have the C library give large blocks back to the system when they are freed."""

import ctypes
import platform
import sys

# glibc's names for the settings of `mallopt`.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8

_LARGE_BYTES = 2**20
_SPARE_BYTES = 8 * 2**20  # kept at the heap's end, so that a frame need not ask the system for any


def give_back_large_blocks() -> None:
    """Stop glibc learning to keep blocks of up to 32 MB, so that resizes leave no holes."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        libc.mallopt(_M_TRIM_THRESHOLD, _SPARE_BYTES)
        libc.mallopt(_M_ARENA_MAX, 1)  # or what one thread has freed is of no use to the others
