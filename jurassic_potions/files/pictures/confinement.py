"""Bounds the memory of the process that draws, in the way that each system allows.

Its time is the parent's to watch. The limit here only ends a child whose parent has been killed.
"""

import ctypes
import subprocess
import sys
from contextlib import suppress

from jurassic_potions.files.pictures.limits import DRAWING_MEMORY_MB

_MOST_BYTES = DRAWING_MEMORY_MB * 2**20
_MOST_SECONDS = 10
# macOS ignores or refuses a limit on memory, so there the parent looks for itself.
_IS_WATCHED = sys.platform not in ("linux", "win32")


def confine_this_process() -> None:
    if sys.platform == "win32":
        _join_a_job()
    else:
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: _MOST_SECONDS}
        if not _IS_WATCHED:
            limits[resource.RLIMIT_AS] = _MOST_BYTES
        for resource_id, most in limits.items():
            with suppress(ValueError):  # it is lower already
                resource.setrlimit(resource_id, (most, most))


def has_outgrown(pid: int) -> bool:
    """Tell whether a child is past its memory, on a system that would not stop it."""
    if not _IS_WATCHED:
        return False
    with suppress(OSError, ValueError):  # it has just ended
        command = ["/bin/ps", "-o", "rss=", "-p", str(pid)]
        return int(subprocess.run(command, capture_output=True).stdout) * 2**10 > _MOST_BYTES
    return False


class _BasicLimits(ctypes.Structure):
    """The Windows structure JOBOBJECT_BASIC_LIMIT_INFORMATION."""

    _fields_ = (
        ("process_time", ctypes.c_int64),  # in tenths of a microsecond
        ("job_time", ctypes.c_int64),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("priorities", ctypes.c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    """The Windows structure JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("job_memory_and_peaks", ctypes.c_size_t * 3),
    )


if sys.platform == "win32":
    _EXTENDED_LIMIT_INFORMATION = 9
    _PROCESS_TIME, _PROCESS_MEMORY, _NO_CRASH_DIALOG = 0x2, 0x100, 0x400

    def _join_a_job() -> None:
        """Put this process in a job object, which is how Windows sets limits."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        flags = _PROCESS_TIME | _PROCESS_MEMORY | _NO_CRASH_DIALOG
        basic = _BasicLimits(process_time=_MOST_SECONDS * 10**7, flags=flags)
        limits = _ExtendedLimits(basic=basic, process_memory=_MOST_BYTES)
        is_set = kernel.SetInformationJobObject(
            job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        process = ctypes.c_void_p(kernel.GetCurrentProcess())
        if not (is_set and kernel.AssignProcessToJobObject(job, process)):
            raise ctypes.WinError(ctypes.get_last_error())
