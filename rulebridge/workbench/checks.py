"""`rulebridge check`: validates rules and lexicons, warns about what can never match, and runs the examples."""
# ruff: noqa: PTH112, PTH113

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from os.path import isdir, isfile  # unlike Path's methods, os.path takes a name of any length
from pathlib import Path

from rulebridge.core.errors import Place, Problems, RulebridgeError
from rulebridge.core.files import SHIPPED
from rulebridge.core.language import DEFAULT_LANGUAGE, LANGUAGE_FILE, language_codes, read_settings
from rulebridge.core.yamlio import Node, load_yaml
from rulebridge.dsl import Loader, Rule, RuleSet, declared_language
from rulebridge.dsl.loader import SUFFIXES, is_rule_set
from rulebridge.lexicon import Lexicon
from rulebridge.models import Analyser
from rulebridge.resolver import HERE, Resolver
from rulebridge.workbench.examples import run_examples
from rulebridge.workbench.lints import lexicon_warnings, rule_set_warnings, rule_warnings


@dataclass
class Findings:
    errors: Problems = field(default_factory=Problems)
    warnings: dict[str, None] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)
    examples: int = 0
    rules: set[Place] = field(default_factory=set)
    lexicons: set[Path] = field(default_factory=set)

    def warn(self, warnings: Iterator[str]) -> None:
        self.warnings.update(dict.fromkeys(warnings))


def check(targets: Sequence[str], lang: str | None = None, lexicons: Path | None = None) -> Findings:
    """Targets are files, folders, or the names of rules. With none: `./rules` and `./lexicons`, else the package's."""
    findings, codes = Findings(), language_codes(lexicons)
    found = [target for given in targets or _usual_folders(lexicons) for target in _inside(given, codes)]
    lists = [Path(target) for target in found if _is_lexicon(Path(target))]
    # Rule sets come first, since a rule may need the definitions of the set that lists it.
    rules = sorted((target for target in found if Path(target) not in lists), key=lambda name: not _is_set(name))
    languages = {target: _languages(target, lang, lexicons) for target in rules}
    for language in [lang] if lang else codes:
        with findings.errors.gathered():
            meant = [target for target in rules if language in languages[target]]
            lists += _check_rules(meant, language, lexicons, findings)
    for path in lists:
        is_meant = not lang or _folder_language(path, codes) in (None, lang)
        if is_meant and path.resolve() not in findings.lexicons:
            findings.lexicons.add(path.resolve())
            with findings.errors.gathered():
                if path.name == LANGUAGE_FILE:
                    read_settings(path)
                else:
                    findings.warn(lexicon_warnings(path))
                    if "extend" in _top(path) and (code := _folder_language(path, codes) or lang):
                        Lexicon(code, lexicons).load(path)  # raises if the list that it extends is missing
    if lang and not (findings.lexicons or any(lang in each for each in languages.values())):
        findings.errors.raise_any()
        raise RulebridgeError(f"nothing here is for the language '{lang}'; leave out --lang")
    return findings


def _check_rules(targets: list[str], language: str, lexicons: Path | None, findings: Findings) -> list[Path]:
    """Check the rules in one language. Returns the files of the lexicons that they use."""
    loader = Loader(Lexicon(language, lexicons))
    rule_sets: list[RuleSet] = []
    listed: set[Path | str] = set()
    for target in targets:
        if _is_set(target) or Path(target).resolve() not in listed:
            with findings.errors.gathered():
                rule_sets.append(loader.rule_set(target))
                listed.update(_place(rule).file for rule in rule_sets[-1].rules)
                findings.warn(rule_set_warnings(rule_sets[-1]))
    rules: dict[Place, Rule] = {}
    by_analyser: dict[Analyser | None, list[Rule]] = {}
    for rule_set in sorted(rule_sets, key=_cost):  # a rule that several sets list is checked in the lightest
        for rule in (rule for rule in rule_set.rules if _place(rule) not in rules):
            with findings.errors.gathered():
                rules[_place(rule)] = loader.with_settings(replace(rule, parameters={}), {})  # with its defaults
                by_analyser.setdefault(rule_set.analyser, []).append(rules[_place(rule)])
    named = [loader.lexicon.paths[name] for name in loader.lexicon.loaded]
    findings.rules.update(rules)
    for rule in rules.values():
        findings.warn(rule_warnings(rule, loader.lexicon))
        for name, value in ((name, value) for name, known in rule.parameters.items() for value in known.tries):
            with findings.errors.gathered():
                loader.with_settings(rule, {name: value})
    resolver = Resolver(lexicons=lexicons, home=HERE)  # with no language, it loads no rules of its own
    for analyser, analysed in by_analyser.items():
        with findings.errors.gathered():
            faults = list(run_examples(analysed, resolver, language, analyser))
            findings.examples += len(faults)
            findings.failures += filter(None, faults)
    return named


def _place(rule: Rule) -> Place:
    return Place(Path(rule.node.place.file).resolve(), rule.node.place.line)


def _cost(rule_set: RuleSet) -> tuple[bool, bool]:
    return any(model.is_large for model in rule_set.models), rule_set.analyser is not None


def _usual_folders(lexicons: Path | None) -> list[str]:
    own = [folder for folder in (Path("rules"), Path("lexicons"), lexicons) if folder and folder.is_dir()]
    return [str(folder) for folder in own or (SHIPPED / "rules", SHIPPED / "lexicons")]


def _inside(target: str, languages: Sequence[str]) -> list[str]:
    if not isdir(folder := Path(target)):
        return [target]
    files = [str(path) for path in sorted(folder.rglob("*")) if _is_checked(path, folder, languages)]
    if not files:
        raise RulebridgeError("this folder holds no rule and no lexicon", Place(folder))
    return files


def _is_checked(path: Path, folder: Path, languages: Sequence[str]) -> bool:
    """Spreadsheets among the lexicons are included, so that `check` can say that no rule can use them."""
    parts = path.relative_to(folder).parts
    is_in_subfolder = {"library", *languages}.intersection((folder.name, *parts)[:-2])  # models, and built lists
    if is_in_subfolder or any(part.startswith(".") for part in parts):
        return False
    suffixes = (*SUFFIXES, ".txt", ".csv", ".xlsx") if _is_in_lexicons(path) else SUFFIXES
    return path.is_file() and path.suffix.lower() in suffixes


def _top(target: str | Path) -> dict[str, Node]:
    """The top-level keys of a YAML file, or none if it is faulty. The loader reports the faults later."""
    with Problems().gathered():
        return load_yaml(Path(target), Problems()).keywords()
    return {}


def _is_set(target: str) -> bool:
    return is_rule_set(_top(target))


def _is_in_lexicons(path: Path) -> bool:
    return "lexicons" in path.resolve().parts[-3:-1]


def _is_lexicon(path: Path) -> bool:
    if not isfile(path):
        return False
    holds_words = path.suffix.lower() == ".txt" or bool({"words", "groups", "wordnet", "extend"} & _top(path).keys())
    return _is_in_lexicons(path) or holds_words or path.name == LANGUAGE_FILE


def _folder_language(path: Path, languages: Sequence[str]) -> str | None:
    return name if (name := path.resolve().parent.name) in languages and isfile(path) else None


def _languages(target: str, lang: str | None, lexicons: Path | None) -> list[str]:
    """The languages to check a rule file in: the one it names, those of its examples, or those in which it loads."""
    top, codes = _top(target), language_codes(lexicons)
    if named := _folder_language(Path(target), codes) or ("language" in top and declared_language(target, lexicons)):
        return [named]
    if lang:
        return [lang]
    examples = top["examples"].keywords() if "examples" in top and isinstance(top["examples"].value, dict) else {}
    with_examples = [code for code in codes if code in examples]
    if Path(target).resolve().parent.name == "library":  # a language that the user added may lack the rule's lists
        return [*language_codes(home=SHIPPED), *with_examples]
    return with_examples or [code for code in codes if _loads(target, code, lexicons)] or [DEFAULT_LANGUAGE]


def _loads(target: str, language: str, lexicons: Path | None) -> bool:
    with Problems().gathered():
        return bool(Loader(Lexicon(language, lexicons)).rule_set(target))
    return False
