"""How the kernel is compiled: from its type annotations, on import, into a cache."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter, setitem
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from .. import kernel_cache

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., Any])

Ints: TypeAlias = Annotated[NDArray[np.int64], numba.int64[::1]]
Floats: TypeAlias = Annotated[NDArray[np.float64], numba.float64[::1]]
IntRows: TypeAlias = Annotated[NDArray[np.int64], numba.int64[:, ::1]]
FloatRows: TypeAlias = Annotated[NDArray[np.float64], numba.float64[:, ::1]]

_SCALARS = {
    int: numba.int64,
    float: numba.float64,
    complex: numba.complex128,
    bool: numba.boolean,
    type(None): numba.void,
}
# The kernel allocates nothing, so it needs no counting of references.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def compiled(function: Function, *, inline: bool = True) -> Function:
    """Compile a function now, for exactly the types that it is annotated with. Its callers take in a copy of it."""
    hints = get_type_hints(function, include_extras=True)
    *arguments, result = map(_numba_type, hints.values())
    config: Any = numba.config
    folder, theirs = kernel_cache.folder(), config.CACHE_DIR
    config.CACHE_DIR = str(folder)
    try:
        jit = numba.njit(result(*arguments), cache=folder is not None, forceinline=inline, **_OPTIONS)
        return cast(Function, jit(function))
    finally:
        config.CACHE_DIR = theirs


def compiled_apart(function: Function) -> Function:
    """For one so large that copies of it would gain nothing, and take long to compile."""
    return compiled(function, inline=False)


def shared(*functions: Callable[..., Any]) -> None:
    """Lets the kernel call plain functions from outside it, which stay as they are."""
    for function in functions:
        register_jitable(error_model="numpy")(function)


def array(element: str | type, *shape: int) -> np.dtype[Any]:
    """The annotation of a record's field that is an array, of numbers or of records."""
    return np.dtype((element if isinstance(element, str) else layout(element), shape))


def blank(record: type[T]) -> T:
    """A record of zeros. Its class only lists the fields, which the kernel reads and changes in place."""
    return cast(T, np.zeros(1, layout(cast(type, record)))[0])


@cache
def layout(record: type) -> np.dtype[Any]:
    """Its fields are properties, since `np.record` takes ten times as long to find one."""
    hints = get_type_hints(record, include_extras=True)
    fields = np.dtype([(name, _numpy_type(hint)) for name, hint in hints.items()], align=True)
    scalar = type(record.__name__, (np.void,), {name: _field(name) for name in hints})
    return np.dtype((scalar, fields))


def _field(name: str) -> property:
    return property(itemgetter(name), lambda record, value: setitem(record, name, value))


def _numpy_type(hint: Any) -> Any:
    if hasattr(hint, "__metadata__"):
        return hint.__metadata__[0]
    return hint if hint in _SCALARS else layout(hint)


def _numba_type(hint: Any) -> Any:
    if hasattr(hint, "__metadata__"):
        return hint.__metadata__[0]
    return _SCALARS[hint] if hint in _SCALARS else numba.from_dtype(layout(hint))
