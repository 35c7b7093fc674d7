"""A trained model's card: the file `model.yaml` in its folder.

It says what kind of model this is, what it learned from, and with which settings and inputs. It also has a digest of
each file in the folder, so that a damaged one is noticed before a library reads it.
"""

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
from rulebridge.models.registry import all_kinds, is_kind

CARD = "model.yaml"
FORMAT = 2
ANALYSER_WEIGHTS = "weights.npz"
SPEC_KEYS = ("kind", "about", "settings", "inputs")
CARD_KEYS = (*SPEC_KEYS, "format", "language", "data", "terms", "seed", "scores", "counts", "versions", "files")
T = TypeVar("T", int, float, str)
Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Spec:
    """The description of a model in a recipe or a card: its kind, its settings, and the input features of each part."""

    kind: str
    about: str
    settings: Mapping[str, Node]
    inputs: Mapping[str, list[str]]
    place: Place

    @classmethod
    def parse(cls, node: Node, keys: tuple[str, ...] = SPEC_KEYS) -> "Spec":
        problems = Problems()
        fields = {key: Node("", node.place) for key in keys} | node.fields(keys, problems)
        if not is_kind(kind := fields["kind"].text):
            hint = f"{suggest(kind, all_kinds())}; if a plug-in adds this kind, install that"
            problems.add(fields["kind"].error(f"unknown kind of model '{kind}'{hint}"))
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
    def load(cls, folder: Path, language: str) -> "Card":
        if not (folder / CARD).exists() and is_model_folder(folder):  # an analyser as release 0.2.0 stored it
            spec = Spec("analyser", "", {}, {}, Place(folder))
            return cls(folder, spec, language, {ANALYSER_WEIGHTS: digest_of(folder / ANALYSER_WEIGHTS)}, "")
        node = load_yaml(folder / CARD)
        fields = {key: Node("", node.place) for key in CARD_KEYS} | node.mapping()
        if fields["format"].text not in map(str, range(1, FORMAT + 1)):
            raise fields["format"].error(
                f"this rulebridge reads models up to format {FORMAT}; a later one needs an upgrade"
            )
        if fields["language"].text != language:
            raise fields["language"].error(f"this model is for '{fields['language'].text}', not for '{language}'")
        digests = {name: digest.text for name, digest in fields["files"].mapping().items()}
        return cls(folder, Spec.parse(node, CARD_KEYS), language, digests, fields["counts"].text)

    @property
    def digest(self) -> str:
        """Identifies the trained model: it changes with any setting, input or file."""
        settings = {name: node.text for name, node in self.spec.settings.items()}
        return sha256(json.dumps([self.spec.kind, settings, self.spec.inputs, self.digests]).encode()).hexdigest()[:16]

    def file(self, name: str) -> Path:
        """The path of one of the model's files, after checking its digest."""
        if self.digests.get(name) != digest_of(self.folder / name):
            raise RulebridgeError(
                "this file is damaged or was changed; restore it or train again", Place(self.folder / name)
            )
        return self.folder / name

    def stored(self, name: str) -> Any:
        """What `store` wrote."""
        return json.loads(gzip.decompress(self.file(f"{name}.json.gz").read_bytes()))


def is_model_folder(folder: Path) -> bool:
    return (folder / CARD).is_file() or (folder / ANALYSER_WEIGHTS).is_file()


def store(folder: Path, name: str, content: Any) -> None:
    with replacing(folder / f"{name}.json.gz") as scratch:
        scratch.write_bytes(gzip.compress(json.dumps(content, ensure_ascii=False).encode(), mtime=0))


def digest_of(path: Path) -> str:
    with file_errors(path):
        return sha256(path.read_bytes()).hexdigest()[:16]


def write_card(folder: Path, spec: Spec, facts: Mapping[str, Any]) -> None:
    """Write the card for the files in this folder. `facts` has those of `CARD_KEYS` that the spec does not give."""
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
