"""The decorators that compile a kernel function and keep the machine code on disk."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

_HERE = Path(__file__).parent
# Numba notices a change to a function's own file, but not to the files of those that it calls.
_DIGEST = hashlib.sha256(b"".join(map(Path.read_bytes, sorted(_HERE.glob("*.py"))))).hexdigest()
# Kernels allocate nothing, so counting references to their arrays would only cost time.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False, "forceinline": True}
_numba: Any = numba


def compiled(function: F) -> F:
    """Compile on the first call, or load what an earlier process compiled."""
    chosen = _numba.config.CACHE_DIR
    _numba.config.CACHE_DIR = str(Path(chosen or _HERE / "__pycache__") / _DIGEST[:12])
    try:
        return cast("F", _numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # Nowhere to write, as in a read-only container: compile at each start.
        return cast("F", _numba.njit(**_OPTIONS)(function))
    finally:
        _numba.config.CACHE_DIR = chosen


def inner(function: F) -> F:
    """Compile a function that only other kernel functions call. Python must not."""
    return cast("F", _numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
