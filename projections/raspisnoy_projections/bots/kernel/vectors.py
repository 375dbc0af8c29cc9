"""Sums over a row of the policy's units in the processor's vector instructions.

Written as loops they take several times as long: numba cannot tell that two rows of one record do not overlap.
"""

from typing import Any

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic

UNITS = 64

_ROW, _WIDE_ROW = (ir.VectorType(ir.IntType(bits), UNITS) for bits in (16, 32))


def _places(context: Any, builder: Any, signature: Any, rows: Any) -> list[Any]:
    return [
        builder.bitcast(context.make_array(kind)(context, builder, row).data, _ROW.as_pointer())
        for kind, row in zip(signature.args, rows, strict=True)
    ]


def _add(context: Any, total: Any, first: Any, second: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, rows: Any) -> None:
        total, *terms = _places(context, builder, signature, rows)
        builder.store(builder.add(*(builder.load(term, align=2) for term in terms)), total, align=2)

    return numba.void(total, first, second), generate


def _weigh_active(context: Any, units: Any, weights: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, rows: Any) -> Any:
        units, weights = (builder.load(row, align=2) for row in _places(context, builder, signature, rows))
        active = builder.select(builder.icmp_signed(">", units, _ROW(None)), units, _ROW(None))
        products = builder.mul(builder.sext(active, _WIDE_ROW), builder.sext(weights, _WIDE_ROW))
        kind = ir.FunctionType(_WIDE_ROW.element, [_WIDE_ROW])
        total = builder.module.declare_intrinsic(f"llvm.vector.reduce.add.v{UNITS}i32", fnty=kind)
        return builder.call(total, [products])

    return numba.int32(units, weights), generate


add: Any = intrinsic(_add)
"""`add(total, first, second)` sets `total` to the sum of the other two rows."""
weigh_active: Any = intrinsic(_weigh_active)
"""`weigh_active(units, weights)` is the sum of the units above zero, each times its weight."""
