"""A model's folder: `model.yaml` says what the model is, what it learned from, and which files are its own."""

import gzip
import json
import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import yaml

from rulebridge.core.errors import Place, Problems, RulebridgeError, suggest
from rulebridge.core.files import file_errors, replacing, write_text
from rulebridge.core.yamlio import Node, load_yaml
from rulebridge.models.inputs import check_inputs

CARD = "model.yaml"
FORMAT = 2  # format 1 has no adapters, and one calibration for all input
KINDS = ("boosted", "cascade", "gbm", "joint", "neural")
SPEC_KEYS = ("kind", "about", "settings", "inputs")
CARD_KEYS = (*SPEC_KEYS, "format", "language", "data", "terms", "seed", "scores", "counts", "files")
T = TypeVar("T", int, float, str)
Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Spec:
    """What to learn: a kind of model, its settings, and for each of its parts the features that it takes."""

    kind: str
    about: str
    settings: Mapping[str, Node]
    inputs: Mapping[str, list[str]]
    place: Place

    @classmethod
    def parse(cls, node: Node, keys: tuple[str, ...] = SPEC_KEYS) -> "Spec":
        problems = Problems()
        fields = {key: Node("", node.place) for key in keys} | node.fields(keys, problems)
        if (kind := fields["kind"].text) not in KINDS:
            problems.add(fields["kind"].error(f"unknown kind of model '{kind}'{suggest(kind, KINDS)}"))
        inputs = {part: check_inputs(listed, problems) for part, listed in fields["inputs"].mapping().items()}
        problems.raise_any()
        return cls(kind, " ".join(fields["about"].text.split()), fields["settings"].mapping(), inputs, node.place)

    def setting(self, name: str, kind: type[T]) -> T:
        if name not in self.settings:
            raise RulebridgeError(f"a model of kind '{self.kind}' needs the setting '{name}'", self.place)
        node = self.settings[name]
        with suppress(ValueError):
            if isinstance(value := kind(node.text), str) or 0 <= value < math.inf:
                return value
        raise node.error(f"the setting '{name}' must be a {'whole ' * (kind is int)}number, and not below 0")

    def positive(self, name: str, kind: type[Number]) -> Number:
        if not (value := self.setting(name, kind)):
            raise self.settings[name].error(f"the setting '{name}' must be above 0")
        return value

    def share(self, name: str) -> float:
        if (value := self.setting(name, float)) > 1:
            raise self.settings[name].error(f"the setting '{name}' must lie between 0 and 1")
        return value

    def choice(self, name: str, known: Collection[str]) -> str:
        return self._among(name, self.setting(name, str), known)

    def choices(self, name: str, known: Collection[str]) -> list[str]:
        words = self.setting(name, str).replace(",", " ").split() or [""]
        return [self._among(name, word, known) for word in words]

    def is_on(self, name: str) -> bool:
        return self._among(name, self.setting(name, str).lower(), ("yes", "no")) == "yes"

    def _among(self, name: str, word: str, known: Collection[str]) -> str:
        if word not in known:
            raise self.settings[name].error(f"'{word}' is no value of the setting '{name}'{suggest(word, known)}")
        return word

    def without(self, dropped: Collection[str]) -> "Spec":
        inputs = {part: [name for name in names if name not in dropped] for part, names in self.inputs.items()}
        return replace(self, inputs=inputs)

    def inputs_of(self, part: str) -> list[str]:
        if not self.inputs.get(part):
            raise RulebridgeError(f"a model of kind '{self.kind}' needs a list '{part}' under 'inputs'", self.place)
        return self.inputs[part]


@dataclass(frozen=True)
class Card:
    folder: Path
    spec: Spec
    language: str
    digests: dict[str, str]  # of its files
    counts: str  # the digest of the count tables that it was trained with

    @classmethod
    def load(cls, folder: Path) -> "Card":
        node = load_yaml(folder / CARD)
        fields = {key: Node("", node.place) for key in CARD_KEYS} | node.mapping()
        if fields["format"].text not in map(str, range(1, FORMAT + 1)):
            raise fields["format"].error(
                f"this rulebridge reads models up to format {FORMAT}; a later one needs an upgrade"
            )
        digests = {name: digest.text for name, digest in fields["files"].mapping().items()}
        return cls(folder, Spec.parse(node, CARD_KEYS), fields["language"].text, digests, fields["counts"].text)

    def file(self, name: str) -> Path:
        """One of the model's files, checked, since the libraries that read them trust what they are given."""
        if self.digests.get(name) != digest_of(self.folder / name):
            raise RulebridgeError(
                "this file is damaged or was changed; restore it or train again", Place(self.folder / name)
            )
        return self.folder / name

    def stored(self, name: str) -> Any:
        """What `store` wrote."""
        return json.loads(gzip.decompress(self.file(f"{name}.json.gz").read_bytes()))


def store(folder: Path, name: str, content: Any) -> None:
    with replacing(folder / f"{name}.json.gz") as scratch:
        scratch.write_bytes(gzip.compress(json.dumps(content, ensure_ascii=False).encode(), mtime=0))


def digest_of(path: Path) -> str:
    with file_errors(path):
        return sha256(path.read_bytes()).hexdigest()[:16]


def write_card(folder: Path, spec: Spec, facts: Mapping[str, Any]) -> None:
    """`facts` are the language, data, terms, seed, scores and counts."""
    card = {
        "format": FORMAT,
        "kind": spec.kind,
        "about": spec.about,
        **facts,
        "settings": {
            name: yaml.safe_load(v.text) if v.text[:1].isdigit() else v.text for name, v in spec.settings.items()
        },
        "inputs": {part: list(names) for part, names in spec.inputs.items()},
        "files": {path.name: digest_of(path) for path in sorted(folder.iterdir()) if path.name != CARD},
    }
    write_text(
        folder / CARD, yaml.safe_dump(card, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)
    )
