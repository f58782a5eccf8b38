"""Eight floats that are added, subtracted or multiplied in one step.

Numba unrolls a loop this short before it could vectorise it, so ask LLVM for its own vectors.
They compile for any processor. Beside lanes, a single float stands for eight alike.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir  # type: ignore[import-untyped]  # It comes with Numba.
from numba import extending, types

LANES = 8
Lanes: TypeAlias = Any

_extending: Any = extending
_types: Any = types
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)


class _LanesType(_types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("lanes")
_extending.register_model(_LanesType)(
    lambda manager, kind: _extending.models.PrimitiveModel(manager, kind, _VECTOR)
)


def _spread(builder: Any, value: Any) -> Any:
    if value.type == _VECTOR:
        return value
    one = builder.insert_element(_VECTOR(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), LANES)(None))


def _operation(result: Any, build: Callable[[Any, Any, Any], Any]) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, pair: Any) -> Any:
        return build(builder, *(_spread(builder, value) for value in pair))

    return _extending.intrinsic(lambda _context, a, b: (result(a, b), generate))


def _overload(symbol: Any, build: Callable[[Any, Any, Any], Any]) -> None:
    operation = _operation(_LANES, build)

    def apply(a: Any, b: Any) -> Any:
        return operation(a, b)

    def choose(a: Any, b: Any) -> Any:
        return apply if _LANES in (a, b) else None

    _extending.overload(symbol, jit_options={"forceinline": True})(choose)


def _larger(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", a, b), a, b)


def _at_least(builder: Any, a: Any, b: Any) -> Any:
    flags = builder.fcmp_ordered(">=", a, b)
    return builder.zext(builder.bitcast(flags, ir.IntType(LANES)), ir.IntType(64))


def _load(_context: Any, array: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(data, [values[1]]), _VECTOR.as_pointer())
        return builder.load(address, align=8)

    return _LANES(array, _types.int64), generate


def _store(_context: Any, array: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        data = context.make_array(array)(context, builder, values[0]).data
        builder.store(values[1], builder.bitcast(data, _VECTOR.as_pointer()), align=8)

    return _types.void(array, lanes), generate


_overload(operator.add, ir.IRBuilder.fadd)
_overload(operator.sub, ir.IRBuilder.fsub)
_overload(operator.mul, ir.IRBuilder.fmul)
larger: Callable[[Lanes, Lanes], Lanes] = _operation(_LANES, _larger)
at_least: Callable[[Lanes, Lanes], int] = _operation(_types.int64, _at_least)
"""A bit for each lane in which the first is no less than the second."""
load: Callable[[Any, int], Lanes] = _extending.intrinsic(_load)
"""From a flat array of floats, starting at this place."""
store: Callable[[Any, Lanes], None] = _extending.intrinsic(_store)
"""At the start of a flat array of floats."""
