"""Compile the kernel with numba, and keep the machine code on disk."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numba
import numba.extending

from begum.bots.sim import bits
from begum.bots.sim.bits import F

_HERE = Path(__file__).parent
# Numba notices a change to a function's own file, but not to the files of those that it calls.
_SOURCES = sorted([*_HERE.glob("*.py"), *_HERE.with_name("neural").glob("*.py")])
_DIGEST = hashlib.sha256(b"".join(map(Path.read_bytes, _SOURCES))).hexdigest()
# Kernels allocate nothing, so counting references to their arrays would only cost time.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False, "forceinline": True}
_numba: Any = numba


def compiled(function: F) -> F:
    """Compile on the first call, or load what an earlier process compiled."""
    while bits.MARKED:
        _numba.extending.register_jitable(**_OPTIONS)(bits.MARKED.pop())
    chosen = _numba.config.CACHE_DIR
    _numba.config.CACHE_DIR = str(Path(chosen or _HERE / "__pycache__") / _DIGEST[:12])
    try:
        return cast("F", _numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # Nowhere to write, as in a read-only container: compile at each start.
        return cast("F", _numba.njit(**_OPTIONS)(function))
    finally:
        _numba.config.CACHE_DIR = chosen


def _as_instruction(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """In compiled code, let one machine instruction on an int64 stand for the function."""

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return emit(builder, values[0])

    int64 = _numba.types.int64
    _numba.extending.type_callable(function)(lambda _context: lambda cards: int64)
    _numba.extending.lower_builtin(function, int64)(generate)


def _zeros(name: str, builder: Any, cards: Any) -> Any:
    zero_is_undefined = type(cards.type)(1)(0)
    return getattr(builder, name)(cards, zero_is_undefined)


def _put(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """Numba's own assignment to a slice cannot take a tuple of mixed types."""
    (row_type, _, value_types), (row, column, values) = signature.args, arguments
    start = builder.gep(context.make_array(row_type)(context, builder, row).data, [column])
    for place, value_type in enumerate(value_types):
        value = builder.extract_value(values, place)
        value = context.cast(builder, value, value_type, row_type.dtype)
        builder.store(value, builder.gep(start, [column.type(place)]))
    return builder.add(column, column.type(len(value_types)))


_as_instruction(bits.count, lambda builder, cards: builder.ctpop(cards))
_as_instruction(bits.lowest, lambda builder, cards: _zeros("cttz", builder, cards))
_as_instruction(
    bits.highest, lambda builder, cards: builder.sub(cards.type(63), _zeros("ctlz", builder, cards))
)
_types = _numba.types
_numba.extending.type_callable(bits.put)(lambda _context: lambda row, column, values: _types.int64)
_numba.extending.lower_builtin(bits.put, _types.Array, _types.int64, _types.BaseTuple)(_put)
