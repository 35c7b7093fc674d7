"""Recipes for `rulebridge train`: which models to fit, with which settings and inputs, and the rule that uses them.

Training fills in the rule's parameters, and leaves the rest of its text as it was written:

>>> Recipe({}, None, "rule: mine\\nparameters: {min_score: 0.5}  # a guess").rule_with({"min_score": 0.12})
'rule: mine\\nparameters: {min_score: 0.12}  # a guess'
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from rulebridge.core.errors import Place, Problems, RulebridgeError, suggest
from rulebridge.core.yamlio import Node, load_yaml, parse_yaml
from rulebridge.dsl import Loader
from rulebridge.models import Model, load_model
from rulebridge.models.card import SPEC_KEYS, Spec, is_model_folder
from rulebridge.models.inputs import check_inputs
from rulebridge.models.job import Parameters
from rulebridge.models.registry import model_class

RECIPE_KEYS = ("about", "anaphor", "models", "rule", "extends", "settings", "without")
NAME = re.compile(r"[\w-]+")


@dataclass(frozen=True)
class Recipe:
    specs: dict[str, Spec]
    anaphor: Node | None
    rule: str  # the text of the rule or rule set that uses the models; an analyser needs none

    @property
    def rule_name(self) -> str:
        """A rule set has no name of its own, so it takes that of the first model."""
        name = _entry(yaml.compose(self.rule), "rule")
        return str(name.value) if name else next(iter(self.specs))

    @property
    def learns_from(self) -> set[str]:
        return {model_class(spec.kind).learns_from for spec in self.specs.values()}

    def rule_with(self, parameters: Parameters) -> str:
        """The rule's text with these values for its parameters. Those that it does not have are passed over."""
        rule = self.rule
        for name, old in reversed(list(_entries_below(yaml.compose(rule)))):
            if name in parameters and isinstance(old := _entry(old, "default") or old, yaml.ScalarNode):
                rule = f"{rule[: old.start_mark.index]}{parameters[name]}{rule[old.end_mark.index :]}"
        return rule

    def starting_points(self, name: str, loader: Loader) -> list[Model]:
        """For `--from`: the model of this name or folder, or else the models of this rule set."""
        folders = [Path(name), *(folder / "models" / name for folder in loader.folders())]
        if folder := next(filter(is_model_folder, folders), None):
            models = [load_model(folder, loader.language)]
        else:
            loader.rule_set(name)
            models = list(loader.models.values())
        kinds = [spec.kind for spec in self.specs.values()]
        if fixed := [kind for kind in kinds if not model_class(kind).is_adaptable]:
            raise RulebridgeError(f"a model of kind '{fixed[0]}' is always trained from the start; leave out --from")
        if missing := set(kinds) - {model.card.spec.kind for model in models}:
            raise RulebridgeError(f"'{name}' has no model of kind '{min(missing)}' to start from")
        return models

    @staticmethod
    def find(name: str, loader: Loader, settings: Sequence[str] = ()) -> "Recipe":
        """By name or file. `settings` are of the form `NAME=VALUE` or `MODEL.NAME=VALUE`."""
        known = {path.stem: path for folder in reversed(loader.folders()) for path in folder.glob("recipes/*.yaml")}
        if not Path(name).is_file() and name not in known:
            raise RulebridgeError(f"unknown recipe '{name}'{suggest(name, known)}")
        recipe = _read(Path(name) if Path(name).is_file() else known[name], known)
        for setting, _, value in (setting.partition("=") for setting in settings):
            recipe = recipe.with_setting(setting, Node(value, Place("--set")))
        return recipe

    def with_setting(self, name: str, value: Node) -> "Recipe":
        """A name without a model's is changed in all models that have it."""
        known = [
            full for model, spec in self.specs.items() for key in spec.settings for full in (key, f"{model}.{key}")
        ]
        if name not in known:
            raise value.error(f"unknown setting '{name}'{suggest(name, known)}")
        specs = {}
        for model, spec in self.specs.items():
            settings = {key: value if name in (key, f"{model}.{key}") else old for key, old in spec.settings.items()}
            specs[model] = replace(spec, settings=settings)
        return replace(self, specs=specs)


def _read(path: Path, known: Mapping[str, Path]) -> Recipe:
    node, problems = load_yaml(path), Problems()
    fields = node.fields(RECIPE_KEYS, problems)
    dropped = check_inputs(fields["without"], problems) if "without" in fields else []
    problems.raise_any()
    base = _named(fields["extends"], known) if "extends" in fields else Recipe({}, None, "")
    own = fields["models"].mapping() if "models" in fields else {}
    specs = base.specs | {name: _spec(name, model, known) for name, model in own.items()}
    rule = _rule_text(fields["rule"]) if "rule" in fields else base.rule
    if not specs:
        raise node.error("a recipe needs 'models:', or 'extends:'")
    specs = {name: spec.without(dropped) for name, spec in specs.items()}
    recipe = Recipe(specs, fields.get("anaphor", base.anaphor), rule)
    for name, value in fields["settings"].mapping().items() if "settings" in fields else ():
        recipe = recipe.with_setting(name, value)
    return recipe


def _rule_text(node: Node) -> str:
    try:
        parse_yaml(node.text, "the rule")  # stricter than PyYAML, and with better messages
        parsed = yaml.compose(node.text)
    except (RulebridgeError, yaml.YAMLError) as error:
        raise node.error(" ".join(str(error).split())) from None
    name, is_set = _entry(parsed, "rule"), _entry(parsed, "extends") or _entry(parsed, "precedence")
    if not (NAME.fullmatch(str(name.value)) if name else is_set):
        raise node.error("expected the text of a rule, or of a rule set, under 'rule: |'")
    return node.text


def _entry(mapping: Any, key: str) -> Any:
    """A value in a mapping of PyYAML's nodes, which know where in the text they start and end; else None."""
    entries = mapping.value if isinstance(mapping, yaml.MappingNode) else ()
    return next((value for name, value in entries if str(name.value).lower() == key), None)


def _entries_below(node: Any) -> Iterator[tuple[str, Any]]:
    """The keys and values of all mappings in one of PyYAML's nodes, in the order of the text."""
    if isinstance(node, yaml.MappingNode):
        for name, value in node.value:
            yield str(name.value), value
            yield from _entries_below(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _entries_below(item)


def _named(name: Node, known: Mapping[str, Path]) -> Recipe:
    """The recipe that another builds on. It cannot name itself in turn, so there is no cycle."""
    others = {other: path for other, path in known.items() if other != name.text}
    if name.text not in known:
        raise name.error(f"'{name.text}' is no recipe that this one can build on{suggest(name.text, known)}")
    return _read(known[name.text], others)


def _spec(name: str, node: Node, known: Mapping[str, Path]) -> Spec:
    """With `like`, a model takes the settings and lists of inputs that it does not give; an empty one is left out."""
    if not NAME.fullmatch(name):
        raise node.error(f"'{name}' cannot name a model; use letters, digits, _ and -")
    spec = Spec.parse(node, (*SPEC_KEYS, "like"))
    if "like" not in node.keywords():
        return spec
    base, *_ = _named(node.keywords()["like"], known).specs.values()
    return replace(
        spec,
        settings={key: value for key, value in {**base.settings, **spec.settings}.items() if value.value},
        inputs={part: names for part, names in {**base.inputs, **spec.inputs}.items() if names},
    )
