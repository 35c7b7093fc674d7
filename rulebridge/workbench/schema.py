"""A JSON Schema for rule files, so that an editor can complete keys and features and mark slips."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from rulebridge.core.language import language_codes
from rulebridge.dsl.conditions import OPERATORS, QUANTIFIERS
from rulebridge.dsl.loader import SET_KEYS
from rulebridge.dsl.rule_parser import ANTECEDENT_KEYS, ENCLOSING, EXAMPLE_KEYS, RULE_KEYS, UNITS
from rulebridge.workbench.reference import FeatureDoc

Schema = dict[str, Any]
TEXT: Schema = {"type": "string"}
VALUE: Schema = {"type": ["string", "number", "boolean", "array"]}


def _named(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _some(item: Schema) -> Schema:
    """One item stands for a list of one."""
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _each(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _closed(properties: dict[str, Schema], *required: str) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, "required": list(required)}


CONDITIONS = _some(_named("condition"))
KEYS: dict[str, tuple[str, Schema]] = {
    "rule": ("The rule's name.", TEXT),
    "about": ("What it is for.", TEXT),
    "source": ("Where the idea comes from.", TEXT),
    "parameters": (
        "Values that conditions name as $NAME; `tune` searches those under `try`.",
        _each({"anyOf": [VALUE, _closed({"default": VALUE, "try": VALUE}, "default")]}),
    ),
    "define": ("Names for groups of conditions, or a rule that has them.", {"anyOf": [_each(CONDITIONS), TEXT]}),
    "models": (
        "In a rule, the trained models whose features it uses. In a rule set, the folder behind a model's name.",
        {"anyOf": [_some(TEXT), _each(TEXT)]},
    ),
    "anaphor": ("Conditions on the anaphor. Every line must hold.", CONDITIONS),
    "antecedent": ("How to choose the antecedent; `none` blocks the rules below.", _named("antecedent")),
    "candidates": ("What can be an antecedent.", _some({"enum": [*UNITS, ENCLOSING]})),
    "where": ("Conditions on a candidate. Every line must hold.", CONDITIONS),
    "prefer": ("The ranking. A later line breaks ties.", _some(_named("preference"))),
    "require": ("Conditions on the candidate that ranks first. If one fails, the rule does not fire.", CONDITIONS),
    "score": ("A number, or a number feature, to write with each link.", TEXT),
    "relation": ("A label, or a word feature, to write with each link.", TEXT),
    "examples": ("Texts that `check` runs.", _named("examples")),
    "language": ("The language that the rule set is for.", _named("language")),
    "extends": ("The rule set to build on.", TEXT),
    "analyser": ("The model that finds mentions and coreference where the input lacks them.", TEXT),
    "precedence": ("The rules. The first that finds an antecedent wins.", _some(_named("entry"))),
    "without": ("Inherited rules to leave out.", _some(TEXT)),
    "fallback": ("Ranks for the anaphors that no rule takes under --gold-anaphors.", _named("entry")),
}


def _fields(keys: Iterable[str], *required: str) -> Schema:
    return _closed({key: {"description": KEYS[key][0], "allOf": [KEYS[key][1]]} for key in keys}, *required)


def schema(listed: Sequence[FeatureDoc], languages: Sequence[str] = ()) -> Schema:
    languages = languages or language_codes()
    features = [entry for entry in listed if entry.kind != "relation"]
    name = rf"(anaphor\.)?({'|'.join(re.escape(entry.name) for entry in features)}|[\w-]+\.\w+)"
    operators = "|".join(rf"\s{word}\s" if word[0].isalpha() else word for word in OPERATORS)
    # A single word may name a definition.
    line = rf"^(not\s+)?([\w.-]+$|has\s+{name}$|pair\s+(not\s+)?in\s|{name}\s*({operators}))"
    blocks = dict.fromkeys(QUANTIFIERS, CONDITIONS) | {
        prefix + entry.name: {"description": entry.about, **CONDITIONS}
        for entry in listed
        for prefix in ("", "anaphor.")
        if entry.kind == "relation"
    }
    offered = [{"const": entry.usage, "description": entry.about} for entry in features]
    offered.append({"const": "pair in LEXICON", "description": "The list has the anaphor under the candidate's head."})
    extreme = {**TEXT, "pattern": rf"^(highest|lowest)\s+{name}$", "examples": ["closest", "chosen_before"]}
    definitions = {
        "rule": _fields(RULE_KEYS, "rule", "antecedent"),
        "set": _fields(SET_KEYS)
        | {"anyOf": [{"required": ["precedence"]}, {"required": ["extends"]}]}
        | {"allOf": [{"properties": {"define": {"type": "object"}}}]},  # only a rule may name another
        "entry": {"anyOf": [TEXT, _named("rule"), _each(_each(VALUE)) | {"maxProperties": 1}]},
        "antecedent": {"anyOf": [{"const": "none"}, _fields(ANTECEDENT_KEYS)]},
        "language": {"enum": list(languages)},
        "examples": _closed({code: _some(_named("example")) for code in languages}),
        "example": _closed(dict.fromkeys(EXAMPLE_KEYS, VALUE), "text"),
        "preference": {"anyOf": [extreme, _named("condition")]},
        "condition": {"anyOf": [{**TEXT, "pattern": line}, _closed(blocks) | {"maxProperties": 1}, *offered]},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A rulebridge rule or rule set",
        "if": {"required": ["rule"]},
        "then": _named("rule"),
        "else": _named("set"),
        "definitions": definitions,
    }
