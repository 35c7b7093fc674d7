"""A recipe for `rulebridge train`: which models to fit, on which mentions, and the text of the rule that uses them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulebridge.core.errors import Place, Problems, RulebridgeError, suggest
from rulebridge.core.yamlio import Node, load_yaml
from rulebridge.dsl import Loader
from rulebridge.models.card import SPEC_KEYS, Spec
from rulebridge.models.inputs import check_inputs

RECIPE_KEYS = ("about", "anaphor", "models", "rule", "extends", "settings", "without")
RULE_NAME = re.compile(r"(?m)^rule: *([\w-]+)")


@dataclass(frozen=True)
class Recipe:
    specs: dict[str, Spec]
    anaphor: Node | None
    rule: str

    @property
    def rule_name(self) -> str:
        return str(RULE_NAME.findall(self.rule)[0])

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
    rule = fields["rule"].text if "rule" in fields else base.rule
    if not specs or not RULE_NAME.search(rule):
        raise node.error("a recipe needs 'models:', and the text of a rule under 'rule: |'")
    specs = {name: spec.without(dropped) for name, spec in specs.items()}
    recipe = Recipe(specs, fields.get("anaphor", base.anaphor), rule)
    for name, value in fields["settings"].mapping().items() if "settings" in fields else ():
        recipe = recipe.with_setting(name, value)
    return recipe


def _named(name: Node, known: Mapping[str, Path]) -> Recipe:
    """The recipe that another builds on. It cannot name itself in turn, so there is no cycle."""
    others = {other: path for other, path in known.items() if other != name.text}
    if name.text not in known:
        raise name.error(f"'{name.text}' is no recipe that this one can build on{suggest(name.text, known)}")
    return _read(known[name.text], others)


def _spec(name: str, node: Node, known: Mapping[str, Path]) -> Spec:
    """With `like`, a model takes the settings and lists of inputs that it does not give; an empty one is left out."""
    if not re.fullmatch(r"[\w-]+", name):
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
