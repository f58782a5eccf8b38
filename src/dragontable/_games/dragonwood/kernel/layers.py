"""What a neural network does most often, in LLVM's own vectors, since Numba's loops are slower.

Products and sums are not fused or reordered, so every processor rounds alike.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]  # It comes with Numba.
from numba import extending, types
from numba.core import cgutils

_extending: Any = extending
_types: Any = types
_cgutils: Any = cgutils


def _layer(_context: Any, out: Any, start: Any, inputs: Any, weights: Any, least: Any) -> Any:
    rows, width = weights.shape  # A record's field has its shape in its type.
    vector = ir.VectorType(ir.FloatType(), width)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def data(number: int) -> Any:
            return context.make_array(signature.args[number])(context, builder, values[number]).data

        def vector_at(floats: Any) -> Any:
            return builder.bitcast(floats, vector.as_pointer())

        def spread(value: Any) -> Any:
            one = builder.insert_element(vector(None), value, ir.IntType(32)(0))
            return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), width)(None))

        sums = _cgutils.alloca_once_value(builder, builder.load(vector_at(data(1)), align=4))
        with _cgutils.for_range(builder, ir.IntType(64)(rows)) as loop:
            row = builder.gep(data(3), [builder.mul(loop.index, ir.IntType(64)(width))])
            value = spread(builder.load(builder.gep(data(2), [loop.index])))
            product = builder.fmul(value, builder.load(vector_at(row), align=4))
            builder.store(builder.fadd(builder.load(sums), product), sums)
        total, floor = builder.load(sums), spread(values[4])
        above = builder.fcmp_ordered(">", total, floor)
        builder.store(builder.select(above, total, floor), vector_at(data(0)), align=4)

    return _types.void(out, start, inputs, weights, _types.float32), generate


def _write(_context: Any, array: Any, start: Any, numbers: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        floats = builder.gep(
            context.make_array(array)(context, builder, values[0]).data, values[1:2]
        )
        for place, kind in enumerate(numbers):
            number = context.cast(
                builder, builder.extract_value(values[2], place), kind, array.dtype
            )
            builder.store(number, builder.gep(floats, [ir.IntType(64)(place)]))
        return builder.add(values[1], ir.IntType(64)(len(numbers)))

    return _types.int64(array, _types.int64, numbers), generate


layer: Callable[[Any, Any, Any, Any, float], None] = _extending.intrinsic(_layer)
"""`layer(out, start, inputs, weights, least)`: `out[:] = maximum(start + inputs @ weights, least)`.

All are of float32, and the weights are a record's field.
"""
write: Callable[[Any, int, tuple[float, ...]], int] = _extending.intrinsic(_write)
"""Put a tuple of any numbers into a flat array from this place on, and give the next place."""
