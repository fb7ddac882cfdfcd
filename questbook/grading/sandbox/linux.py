"""Linux's guards: Landlock on files, seccomp on system calls, and resource limits. None needs privilege."""

import ctypes
import errno
import os
import struct
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from questbook.checking.access import solution_folders

CREATE_RULESET = 444
ADD_RULE = 445
RESTRICT_SELF = 446
NO_NEW_PRIVILEGES = 38
EXECUTE = 1
WRITE_FILE = 2
READ_FILE = 4
READ_FOLDER = 8
MAKE_SPECIAL_FILES = 1 << 6 | 1 << 9 | 1 << 10 | 1 << 11 | 1 << 12
RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15}
SHARED_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/dev/urandom")
MOST_FILE_BYTES = 2_000_000
MOST_CPU_SECONDS = 600
ALLOW = 0x7FFF0000
FAIL_WITH = 0x00050000
# Computing, and the files that Landlock allows. Not sockets, programs, threads, signals or permissions.
SYSTEM_CALLS = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 fcntl fsync ftruncate flock
    open openat stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise futex rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack
    clock_gettime clock_getres gettimeofday time times getrusage clock_nanosleep nanosleep restart_syscall
    getpid gettid getuid geteuid getgid getegid getrandom uname sysinfo sched_yield sched_getaffinity
    exit exit_group
"""


def restrict_files(readable: list[Path], scratch: Path) -> bool:
    """From now on, this process and its children read only `readable` and write only in `scratch`."""
    if sys.platform != "linux":
        return False
    libc = ctypes.CDLL(None)
    version = libc.syscall(CREATE_RULESET, None, ctypes.c_size_t(0), 1)
    if version < 1:
        return False
    everything = (1 << RIGHTS_BY_VERSION[min(version, 3)]) - 1
    ruleset = libc.syscall(CREATE_RULESET, struct.pack("Q", everything), ctypes.c_size_t(8), 0)
    libraries = [Path(each) for each in (*SHARED_LIBRARIES, f"{sys.base_prefix}/lib")]
    rights = {Path(each): READ_FOLDER for each in sys.path if os.path.isdir(each)}
    rights |= {path: READ_FILE for path in libraries if not _holds_solutions(path)}
    for path in readable:
        rights[path] = (READ_FILE | READ_FOLDER) if path.is_dir() else READ_FILE
    rights[Path(os.devnull)] = READ_FILE | WRITE_FILE
    rights[scratch] = everything & ~EXECUTE & ~MAKE_SPECIAL_FILES
    for path, allowed in rights.items():
        with suppress(OSError):
            descriptor = os.open(path, os.O_PATH)
            libc.syscall(ADD_RULE, ruleset, 1, struct.pack("=Qi", allowed, descriptor), 0)
            os.close(descriptor)
    libc.prctl(NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    restricted = libc.syscall(RESTRICT_SELF, ruleset, 0) == 0
    os.close(ruleset)
    return bool(restricted)


def _holds_solutions(folder: Path) -> bool:
    return any(each.is_relative_to(folder.resolve()) for each in solution_folders())


class Confinement:
    """Made once in the process that forks, and applied in each child."""

    def __init__(self, memory_bytes: int) -> None:
        self.address_space = psutil.Process().memory_info().vms + 2 * memory_bytes
        self.seccomp = None
        with suppress(OSError):
            self.seccomp = ctypes.CDLL("libseccomp.so.2")
            self.seccomp.seccomp_init.restype = ctypes.c_void_p
            self.filter = ctypes.c_void_p(self.seccomp.seccomp_init(FAIL_WITH | errno.EACCES))
            for name in SYSTEM_CALLS.split():
                self.seccomp.seccomp_rule_add(
                    self.filter, ALLOW, self.seccomp.seccomp_syscall_resolve_name(name.encode()), 0
                )

    def apply(self) -> list[str]:
        """Returns the names of the guards that took hold."""
        import resource

        limits = {"AS": self.address_space, "FSIZE": MOST_FILE_BYTES, "CPU": MOST_CPU_SECONDS, "CORE": 0}
        for name, most in limits.items():
            with suppress(ValueError):
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))
        guards = ["resource limits"]
        if self.seccomp and self.seccomp.seccomp_load(self.filter) == 0:
            guards.append("seccomp")
        return guards
