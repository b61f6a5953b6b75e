"""Two settings that make the server's process answer sooner."""

import os
from functools import cache


@cache
def tune() -> None:
    # Our arrays are small, and BLAS's idle threads would spin on a core that visitors need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # glibc hands freed memory back at once, and each run would fault it in again. Freeing one
    # large block raises its threshold for that: see M_MMAP_THRESHOLD in mallopt(3).
    bytes(8 * 2**20)
