"""Storing plain values as compressed MessagePack, for the cache and for results that workers send back.

Unlike a pickle, such data can only turn into the classes that the reader names, so reading it runs no foreign code.

>>> from rulebridge.core.errors import Place
>>> unpacked(packed({(1, "a"): [Place("my.yaml", 3)]}), Place)
{(1, 'a'): [Place(file='my.yaml', line=3)]}
"""

import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_type_hints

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
    """`classes` are the dataclasses and named tuples that may be in it, besides those that their fields declare."""
    makers = BUILT_IN | _classes_by_name(classes)

    def made(code: int, content: bytes) -> Any:
        name, *parts = decoded(content)
        return makers[name](*parts)

    def decoded(content: bytes) -> Any:
        return msgpack.unpackb(content, ext_hook=made, strict_map_key=False, unicode_errors="surrogatepass")

    return decoded(zlib.decompress(data))


@cache
def _classes_by_name(classes: tuple[type, ...]) -> dict[str, type]:
    found: dict[str, type] = {}
    hints: list[Any] = list(classes)
    while hints:
        hint = hints.pop()
        hints += get_args(hint)
        is_record = isinstance(hint, type) and (is_dataclass(hint) or hasattr(hint, "_fields"))
        if is_record and found.get(hint.__name__) is not hint:
            if found.setdefault(hint.__name__, hint) is not hint:
                raise TypeError(f"two classes are named {hint.__name__}")
            hints += get_type_hints(hint).values()
    return found


def encoded(value: object) -> bytes:
    return bytes(msgpack.packb(value, default=_tagged, strict_types=True, unicode_errors="surrogatepass"))


def _tagged(value: Any) -> object:
    """A value that MessagePack has no type for is stored as its class's name and its constructor's arguments."""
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
