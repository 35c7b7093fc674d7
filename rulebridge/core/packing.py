"""Plain values as bytes. Unlike a pickle, they can become nothing but the classes that the reader names.

>>> from rulebridge.core.errors import Place
>>> unpacked(packed({(1, "a"): [Place("my.yaml", 3)]}), Place)
{(1, 'a'): [Place(file='my.yaml', line=3)]}
"""

import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import msgpack
import numpy as np

BUILT_IN: dict[str, Callable[..., Any]] = {
    "tuple": lambda *items: items,
    "set": lambda *items: set(items),
    "Counter": Counter,
    "Path": Path,
    "ndarray": lambda kind, shape, data: np.frombuffer(data, kind).reshape(shape).copy(),
}


def packed(value: object) -> bytes:
    return zlib.compress(encoded(value), 1)


def unpacked(data: bytes, *classes: type) -> Any:
    """`classes` are the dataclasses and named tuples that may be in it."""
    makers = BUILT_IN | {kind.__name__: kind for kind in classes}

    def made(code: int, content: bytes) -> Any:
        name, *parts = decoded(content)
        return makers[name](*parts)

    def decoded(content: bytes) -> Any:
        return msgpack.unpackb(content, ext_hook=made, strict_map_key=False, unicode_errors="surrogatepass")

    return decoded(zlib.decompress(data))


def encoded(value: object) -> bytes:
    return bytes(msgpack.packb(value, default=_tagged, strict_types=True, unicode_errors="surrogatepass"))


def _tagged(value: Any) -> object:
    """What MessagePack has no type for: its class's name, and the arguments that make it again."""
    name = type(value).__name__
    match value:
        case np.generic():
            return value.item()
        case np.ndarray():
            parts = [value.dtype.str, list(value.shape), value.tobytes()]
        case Path():
            name, parts = "Path", [str(value)]
        case Counter():
            parts = [dict(value)]
        case tuple() | set():
            parts = list(value)
        case _ if is_dataclass(value):
            parts = [getattr(value, field.name) for field in fields(value)]
        case _:
            raise TypeError(f"cannot pack a {name}")
    return msgpack.ExtType(0, encoded([name, *parts]))
