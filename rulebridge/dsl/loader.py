"""Finds rule files and models by name, and assembles a rule set from them.

A set is first merged, still as YAML, with the sets that it extends. Only then are its rules parsed, so that a
parameter, definition or model that the set overrides also applies to the rules that it inherits.
"""
# ruff: noqa: PTH113

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from os.path import isfile  # unlike Path's methods, os.path takes a name of any length
from pathlib import Path

from rulebridge.core.errors import Place, Problems, RulebridgeError, suggest
from rulebridge.core.files import SHIPPED
from rulebridge.core.language import language_codes
from rulebridge.core.yamlio import Node, load_yaml
from rulebridge.dsl.conditions import RuleContext
from rulebridge.dsl.rule_parser import check_definitions, definitions, parse_rule
from rulebridge.dsl.rules import Rule, RuleSet
from rulebridge.features import all_features
from rulebridge.lexicon import Lexicon
from rulebridge.models import CARD, Analyser, Model, load_model

SET_KEYS = (
    *("about", "source", "language", "extends", "analyser", "models"),
    *("define", "anaphor", "precedence", "without", "fallback"),
)
SUFFIXES = (".yaml", ".yml")
INHERITED = "inherited"
MAX_EXTENDS = 20


@dataclass(frozen=True)
class _ListedRule:
    """A rule in a precedence list, not yet parsed."""

    node: Node
    settings: dict[str, Node] = field(default_factory=dict)


@dataclass(frozen=True)
class _MergedSet:
    """A rule set merged with those that it extends."""

    anaphor: list[Node] = field(default_factory=list)
    definitions: dict[str, Node] = field(default_factory=dict)
    entries: dict[str, _ListedRule] = field(default_factory=dict)
    fallback: _ListedRule | None = None
    analyser: Node | None = None
    model_folders: dict[str, Node] = field(default_factory=dict)


def _name_of(rule: Node) -> str:
    return rule.keywords()["rule"].text if "rule" in rule.keywords() else ""


def _model_folders(block: Node | None) -> dict[str, Node]:
    if block and block.value and not isinstance(block.value, dict):
        raise block.error("in a rule set, 'models:' gives a name its folder, as in {network: network-large}")
    return block.mapping() if block else {}


def declared_language(rules: str | Path, lexicons: Path | None = None, home: Path = Path()) -> str | None:
    """The language that a rule set's file says it is for."""
    node = load_yaml(Path(rules), Problems()).keywords().get("language") if isfile(rules) else None
    return node.text.lower() if node and node.text.lower() in language_codes(lexicons, home) else None


def is_rule_set(keys: Mapping[str, Node]) -> bool:
    return "rule" not in keys and not {"precedence", "extends", "language", "fallback"}.isdisjoint(keys)


class Loader:
    """Loads the rules of one language.

    A name is looked up beside the file that uses it, then in `./rules/<lang>/`, `./rules/library/` and the package.
    """

    def __init__(self, lexicon: Lexicon, first: Path | None = None) -> None:
        self.lexicon, self.language, self.home = lexicon, lexicon.language, lexicon.home
        self.first = [first] if first else []  # a folder that comes before all others
        self.languages = lexicon.language_codes()
        self.problems = Problems()
        self.context = RuleContext(all_features(), lexicon, self.problems, self.languages)
        self.files: dict[Path, None] = {}  # every file that has been read, in order
        self.models: dict[Path, Model] = {}  # by the path of the model's card

    def rule_set(self, rules: str | Path) -> RuleSet:
        """A rule set by name or file. A single rule is a set of one."""
        self.problems.messages.clear()
        with self.problems.gathered():
            path, node, merged, context = self._open(rules)
            anaphor = context.conditions(Node(merged.anaphor, node.place))
            parsed = [self._rule(entry, context) for entry in merged.entries.values()]
            fallback = self._rule(merged.fallback, context) if merged.fallback else None
            fields = node.keywords()
            own = fields["define"].mapping() if "define" in fields and is_rule_set(fields) else {}
            check_definitions([name for name in own if name not in context.used], context)
            if fallback and not fallback.antecedent and not self.problems.messages:
                raise fallback.node.error("a fallback rule must find antecedents, and this one blocks")
            about = fields["about"].text.strip() if "about" in fields else ""
            analyser = self._analyser(merged)
        self.problems.raise_any()
        precedence = tuple(filter(None, parsed))
        return RuleSet(path.stem, Place(path), self.language, anaphor, precedence, fallback, about, analyser)

    def _open(self, rules: str | Path) -> tuple[Path, Node, _MergedSet, RuleContext]:
        is_path = isfile(self.home / rules) or len(Path(rules).parts) > 1
        path = self.home / rules if is_path else self._find(str(rules), None)
        node = self._load(path)
        merged = self._merged(node, (path.resolve(),))
        names = replace(self.context, definitions=merged.definitions, model_folders=merged.model_folders)
        return path, node, merged, replace(names, seen=[], used=set())

    def rule(self, node: Node, rules: str | Path | None = None) -> Rule:
        """Parse one rule on its own. With a rule set, it can use that set's definitions and names for models."""
        return self._checked(_ListedRule(node), self._open(rules)[-1] if rules else self.context)

    def with_settings(self, rule: Rule, settings: Mapping[str, Node]) -> Rule:
        """The same rule with other values for some parameters."""
        current = {name: parameter.value for name, parameter in rule.parameters.items()}
        entry = _ListedRule(rule.node, {**current, **settings})
        context = replace(self.context, definitions=rule.definitions, model_folders=rule.model_folders)
        return self._checked(entry, context)

    def _checked(self, entry: _ListedRule, context: RuleContext) -> Rule:
        self.problems.messages.clear()
        rule = self._rule(entry, context)
        self.problems.raise_any()
        assert rule
        return rule

    def folders(self, beside: Path | None = None) -> list[Path]:
        """The folders to search, in order. Shipped files look in the user's folders first, so a user's copy wins."""
        roots = [self.home / "rules", SHIPPED / "rules"]
        usual = [root / name for root in roots for name in (self.language, "library")]
        if beside is None or beside.resolve() in [folder.resolve() for folder in usual]:
            return [*self.first, *usual]
        library = [beside.parent / "library"] if beside.name in self.languages else []
        return [*self.first, beside, *library, *usual]

    def _find(self, name: str, user: Node | None, extending: tuple[Path, ...] = (), but: Path | None = None) -> Path:
        """The first file of this name, apart from `but` and the sets that are being extended."""
        folders, skip = self.folders(Path(user.place.file).parent if user else None), (*extending, but)
        names = [name] if name.endswith(SUFFIXES) else [stem + end for stem in (name, name.lower()) for end in SUFFIXES]
        found = [folder / file for folder in folders for file in names if isfile(folder / file)]
        if fresh := [path for path in found if path.resolve() not in skip]:
            return fresh[0]
        known = [path.stem for folder in folders for path in folder.glob("*.y*ml") if path.resolve() not in skip]
        message = f"unknown rule or rule set '{name}'{suggest(Path(name).stem, known)}"
        if found and extending:
            message = f"'extends' forms a cycle: {' → '.join(path.stem for path in (*extending, found[0]))}"
        raise RulebridgeError(message, user.place if user else None)

    def _load(self, path: Path) -> Node:
        self.files[path] = None
        return load_yaml(path, self.problems)

    def _merged(self, node: Node, extending: tuple[Path, ...]) -> _MergedSet:
        if not is_rule_set(node.keywords()):
            return _MergedSet(entries={_name_of(node): _ListedRule(node)})
        fields, base = node.fields(SET_KEYS, self.problems), _MergedSet()
        if "language" in fields:
            self._check_language(fields["language"])
        if "extends" in fields:
            with self.problems.gathered():
                if len(extending) > MAX_EXTENDS:
                    raise fields["extends"].error(f"more than {MAX_EXTENDS} rule sets extend one another here")
                path = self._find(fields["extends"].text, fields["extends"], extending)
                base = self._merged(self._load(path), (*extending, path.resolve()))
        elif "precedence" not in fields or fields["precedence"].value == "":  # `[]` is a set without rules
            self.problems.add(node.error("a rule set needs 'precedence:' with a list of rules, or 'extends:'"))
        entries, fallback = self._precedence(fields, base.entries), base.fallback
        if "fallback" in fields:
            with self.problems.gathered():
                fallback = self._entry(fields["fallback"], entries)[1]
        anaphor = [*base.anaphor, *(fields["anaphor"].sequence() if "anaphor" in fields else ())]
        defined = base.definitions | definitions(fields.get("define"), self.context)
        folders = base.model_folders | _model_folders(fields.get("models"))
        return _MergedSet(anaphor, defined, entries, fallback, fields.get("analyser", base.analyser), folders)

    def _check_language(self, node: Node) -> None:
        if (language := node.text.lower()) != self.language:
            known = self.languages
            hint = f", but the text is '{self.language}'" if language in known else suggest(language, known)
            self.problems.add(node.error(f"this rule set is for the language '{node.text}'{hint}"))

    def _precedence(self, fields: dict[str, Node], inherited: dict[str, _ListedRule]) -> dict[str, _ListedRule]:
        """The set's rules in order. Inherited rules that it does not list go where `- inherited` stands, or last."""
        own: dict[str, _ListedRule | None] = {}
        for item in fields["precedence"].sequence() if "precedence" in fields else ():
            with self.problems.gathered():
                is_rest = isinstance(item.value, str) and item.value.lower() == INHERITED
                name, entry = (INHERITED, None) if is_rest else self._entry(item, inherited)
                if name in own:
                    raise item.error(f"'{name}' is listed twice")
                own[name] = entry
        rest = {name: entry for name, entry in inherited.items() if name not in own}
        for item in fields["without"].sequence() if "without" in fields else ():
            if not (rest.pop(item.text, None) or rest.pop(item.text.lower(), None)):
                self.problems.add(item.error(f"'{item.text}' is not an inherited rule{suggest(item.text, rest)}"))
        entries: dict[str, _ListedRule] = {}
        for name, listed in {**own, INHERITED: None}.items():
            entries |= {name: listed} if listed else rest
        return entries

    def _entry(self, item: Node, known: dict[str, _ListedRule]) -> tuple[str, _ListedRule]:
        """An item is a name, a name with values for its parameters, or a rule written in place."""
        if isinstance(item.value, dict) and "rule" in item.keywords():
            return _name_of(item), _ListedRule(item)
        if isinstance(item.value, dict) and len(item.value) != 1:
            raise item.error("expected a rule's name, 'NAME: {parameter: value}', or a rule that starts with 'rule:'")
        name, settings = next(iter(item.value.items())) if isinstance(item.value, dict) else (item.text, None)
        name = name.lower() if name not in known and name.lower() in known else name
        itself = Path(item.place.file).resolve()  # a set may share its name with a rule that it lists
        same_name = itself if name == itself.stem else None
        entry = known.get(name) or _ListedRule(self._load(self._find(name, item, but=same_name)))
        if is_rule_set(entry.node.keywords()):
            raise item.error(f"'{name}' is a rule set, not a rule; build on it with 'extends: {name}'")
        return _name_of(entry.node), _ListedRule(entry.node, entry.settings | (settings.mapping() if settings else {}))

    def _rule(self, entry: _ListedRule, context: RuleContext) -> Rule | None:
        with self.problems.gathered():
            return parse_rule(self._with_definitions(entry.node), context, entry.settings, self.model)
        return None

    def _with_definitions(self, rule: Node) -> Node:
        """`define: NAME` stands for the definitions of the rule NAME."""
        name = rule.keywords().get("define")
        if not (name and name.value and isinstance(name.value, str)):
            return rule
        block = self._load(self._find(name.text, name)).keywords().get("define")
        if not (block and isinstance(block.value, dict)):
            raise name.error(f"'{name.text}' has no definitions of its own")
        return replace(rule, value={key: block if node is name else node for key, node in rule.mapping().items()})

    def _analyser(self, merged: _MergedSet) -> Analyser | None:
        if not (name := merged.analyser) or not name.value:
            return None
        if not isinstance(model := self.model(merged.model_folders.get(name.text, name)), Analyser):
            raise name.error(f"the model '{name.text}' does not find mentions, so it cannot be the analyser")
        return model

    def model(self, name: Node) -> Model:
        """The model in the folder `models/NAME`. Each is loaded once, so all rules and the analyser share it."""
        folders = [folder / "models" for folder in self.folders(Path(name.place.file).parent)]
        cards = {card.parent.name: card for folder in reversed(folders) for card in folder.glob(f"*/{CARD}")}
        if name.text not in cards:
            raise name.error(f"unknown model '{name.text}'{suggest(name.text, cards)}")
        if (card := cards[name.text]) not in self.models:
            self.files[card] = None
            self.models[card] = load_model(card.parent, self.language)
        return self.models[card]
