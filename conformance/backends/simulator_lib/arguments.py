"""How a call crosses from C: as JSON that src/executors.c writes, with raw bytes in hexadecimal."""

import ctypes
from typing import Any

import numpy as np

from conformance.errors import InputError
from conformance.tensors import layout
from conformance.tensors.call import Argument, Call, Scalar, Tensor, dense_strides
from conformance.tensors.dtypes import DTYPE_CODES, FORMAT_CODES, DType
from conformance.tensors.prototype import ARRAY_TYPES, INTEGER_RANGES, Prototype

_PLAIN_TYPES = {
    **{name: np.dtype(name.removesuffix("_t")) for name in INTEGER_RANGES},
    **{name: np.dtype(ctypes.c_int) for name in ("int", "aclDataType")},
    "bool": np.dtype(bool),
    "float": np.dtype(np.float32),
    "double": np.dtype(np.float64),
}
# All that C needs to know of an argument. The letter of a plain one is its size.
TYPE_LETTERS = {
    "aclTensor*": "t",
    "aclScalar*": "s",
    "aclIntArray*": "i",
    "aclFloatArray*": "f",
    "aclBoolArray*": "b",
    "aclTensorList*": "T",
    "aclScalarList*": "S",
    "char*": "c",
    **{name: str(dtype.itemsize) for name, dtype in _PLAIN_TYPES.items()},
}


def letters_of(prototype: Prototype) -> str:
    return "".join(TYPE_LETTERS[parameter.type] for parameter in prototype)


def read_call(op: str, prototype: Prototype, arguments: list[Any]) -> Call:
    pairs = zip(prototype, arguments, strict=True)
    return Call(op, {parameter.name: _argument(parameter.type, data) for parameter, data in pairs})


def _argument(c_type: str, data: Any) -> Argument:
    if data is None:
        return None
    if c_type == "aclTensor*":
        return _tensor(*data)
    if c_type == "aclScalar*":
        dtype = _dtype(data[0])
        return Scalar(
            dtype, layout.read(Tensor(dtype, ()), np.frombuffer(bytes.fromhex(data[1]), "u1")).item()
        )
    if c_type.endswith("List*"):
        return tuple(_argument(c_type.replace("List", ""), member) for member in data)
    if c_type in ARRAY_TYPES:
        return tuple(_plain(ARRAY_TYPES[c_type], data[0]))
    if c_type == "char*":
        return bytes.fromhex(data).decode(errors="replace")
    value = _plain(c_type, data)[0]
    return _dtype(value) if c_type == "aclDataType" else value


def _plain(c_type: str, data: str) -> list[Any]:
    return np.frombuffer(bytes.fromhex(data), _PLAIN_TYPES[c_type]).tolist()


def _dtype(code: int) -> DType:
    return DTYPE_CODES.get(code, DType.UNDEFINED)


def _tensor(
    dtype: int, format_code: int, offset: int, dims: list[int], steps: list[int], stored: list[int]
) -> Tensor:
    """C always states strides and a storage shape. Those that say nothing are left out, as in a case."""
    if format_code not in FORMAT_CODES:
        raise InputError(f"a tensor has the unknown format {format_code}")
    if min([offset, *dims, *steps, *stored]) < 0:
        raise InputError("a tensor has a negative dimension, stride or offset")
    shape, strides, storage = tuple(dims), tuple(steps), tuple(stored)
    view = (
        _dtype(dtype),
        shape,
        FORMAT_CODES[format_code],
        None if strides == dense_strides(shape) else strides or None,
    )
    tensor = Tensor(*view, offset)
    return tensor if storage in ((), tensor.storage_shape) else Tensor(*view, offset, storage)
