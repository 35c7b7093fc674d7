"""Parses the YAML of one rule into a `Rule`, and reports all its faults at once."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from rulebridge.core.errors import Problems, suggest
from rulebridge.core.yamlio import Node
from rulebridge.dsl.conditions import RANKING, RuleContext
from rulebridge.dsl.rules import Antecedent, Example, Operand, Parameter, Rule, operands_in
from rulebridge.features.mentions import CLAUSE, MENTION, SENTENCE
from rulebridge.features.pairs import is_subject_of_verb
from rulebridge.models import Model

RULE_KEYS = (
    *("rule", "about", "source", "parameters", "define", "models"),
    *("anaphor", "antecedent", "score", "relation", "examples"),
)
ANTECEDENT_KEYS = ("candidates", "where", "prefer", "require")
EXAMPLE_KEYS = ("text", "anaphor", "antecedent", "ignores")
UNITS = {"mentions": MENTION, "clauses": CLAUSE, "sentences": SENTENCE}
ENCLOSING = "enclosing"  # also the mentions that contain the anaphor


def parse_rule(
    node: Node, outer: RuleContext, settings: Mapping[str, Node], find_model: Callable[[Node], Model]
) -> Rule:
    """`outer` holds what the rule set defines; `settings` are its values for the rule's parameters and `score`."""
    problems = outer.problems
    fields = node.fields(RULE_KEYS, problems)
    if "rule" not in fields or not fields["rule"].text:
        raise node.error("a rule starts with 'rule: NAME', and a rule set has 'precedence:' or 'extends:'")
    models: dict[str, Model] = {}
    with problems.gathered():
        for name in fields["models"].sequence() if "models" in fields else ():
            models[name.text] = find_model(outer.model_folders.get(name.text, name))
    parameters = _parameters(fields.get("parameters"), settings, problems)
    own = definitions(fields.get("define"), outer)
    known = {**outer.definitions, **own}
    context = replace(outer.with_models(models), parameters=parameters, definitions=known, seen=[])
    about, source = (" ".join(fields[key].text.split()) if key in fields else "" for key in ("about", "source"))
    rule = Rule(
        name=fields["rule"].text,
        node=node,
        anaphor=context.conditions(fields.get("anaphor")),
        antecedent=None,
        about=about,
        source=source,
        parameters=parameters,
        definitions=dict(outer.definitions),
        models=tuple(models.values()),
        model_folders=dict(outer.model_folders),
        model_features={name: context.features[name] for name in context.features if name not in outer.features},
    )
    with_candidate = replace(context, has_candidate=True)
    check_definitions(own, context)
    score = settings["score"] if "score" in settings and "score" not in parameters else fields.get("score")
    with problems.gathered():
        rule = replace(rule, antecedent=_antecedent(node, with_candidate))
    with problems.gathered():
        rule = replace(rule, score=_score(score, with_candidate))
    with problems.gathered():
        rule = replace(rule, relation=_relation(fields.get("relation"), with_candidate))
    with problems.gathered():
        return replace(rule, examples=tuple(_examples(fields.get("examples"), context)))
    return rule


def definitions(block: Node | None, context: RuleContext) -> dict[str, Node]:
    named = block.mapping() if block else {}
    for name, node in named.items():
        # A definition may hide a feature, so that a feature which is added later breaks nobody's rule.
        if name.lower() in (*RANKING, "chosen_before", "not") or not re.fullmatch(r"[\w-]+", name):
            context.problems.add(node.error(f"'{name}' cannot name a definition; use one word that is not a keyword"))
        if not node.value:
            context.problems.add(node.error(f"the definition '{name}' holds no condition"))
    return named


def check_definitions(names: Iterable[str], context: RuleContext) -> None:
    """Parse these definitions on their own, so that a fault is reported even if no line uses them."""
    fresh = replace(context, has_candidate=True, seen=[])
    for name in names:
        replace(fresh, expanding=(name,)).conditions(context.definitions[name])


def _parameters(block: Node | None, settings: Mapping[str, Node], problems: Problems) -> dict[str, Parameter]:
    parameters = {}
    for name, node in block.mapping().items() if block else ():
        fields = node.fields(("default", "try"), problems) if isinstance(node.value, dict) else {"default": node}
        if "default" not in fields or not fields["default"].value:
            problems.add(node.error(f"the parameter '{name}' needs a default value"))
        tries = tuple(fields["try"].sequence()) if "try" in fields else ()
        parameters[name] = Parameter(settings.get(name, fields.get("default", node)), tries)
    for name in sorted(settings.keys() - {*parameters, "score"}):
        problems.add(settings[name].error(f"unknown parameter '{name}'{suggest(name, parameters)}"))
    return parameters


def _antecedent(rule: Node, context: RuleContext) -> Antecedent | None:
    if not (node := rule.keywords().get("antecedent")) or not node.value:
        raise (node or rule).error("a rule needs 'antecedent:' with 'where:' or 'prefer:', or 'antecedent: none'")
    if isinstance(node.value, str) and node.value.lower() == "none":
        return None
    fields = node.fields(ANTECEDENT_KEYS, context.problems)
    units = fields["candidates"].sequence() if "candidates" in fields else []
    for unit in units:
        if unit.text.lower() not in (known := [*UNITS, ENCLOSING]):
            context.problems.add(unit.error(f"unknown kind of candidate '{unit.text}'{suggest(unit.text, known)}"))
    antecedent = Antecedent(
        tuple(UNITS.get(unit.text.lower(), MENTION) for unit in units) or (MENTION,),
        context.conditions(fields.get("where")),
        context.preferences(fields.get("prefer")),
        context.conditions(fields.get("require")),
    )
    if ENCLOSING in (unit.text.lower() for unit in units):
        return replace(antecedent, enclosing=True)
    # In "a woman who broke the leg", the subject's mention takes in the anaphor. Without it the feature would miss her.
    asks_for_subject = any(operand.feature is is_subject_of_verb for operand in operands_in(antecedent.lines))
    return replace(antecedent, enclosing=is_subject_of_verb) if asks_for_subject else antecedent


def _score(node: Node | None, context: RuleContext) -> Operand | float | None:
    if node is None:
        return None
    if re.fullmatch(r"\d{0,9}\.?\d{1,9}", node.text):
        return float(node.text)
    operand = context.operand(node.text, node)
    if operand.feature.kind != "number":
        raise node.error(f"a score is a number, and '{operand}' is a {operand.feature.kind}")
    return operand


def _relation(node: Node | None, context: RuleContext) -> Operand | str | None:
    """The name of a word feature stands for its value; any other text is a fixed label."""
    if node is None:
        return None
    is_feature = "." in node.text or (node.text in context.features and context.features[node.text].kind == "word")
    operand = context.operand(node.text, node) if is_feature else None
    if operand and operand.feature.kind != "word":
        raise node.error(f"a relation is a word, and '{operand}' is a {operand.feature.kind}")
    return operand or node.text


def _examples(block: Node | None, context: RuleContext) -> Iterator[Example]:
    problems = context.problems
    for language, examples in block.fields(context.languages, problems).items() if block else ():
        for node in examples.sequence():
            fields = node.fields(EXAMPLE_KEYS, problems)
            given = {key: fields[key].text for key in EXAMPLE_KEYS if key in fields}
            if given.get("text") and (given.get("anaphor") or (given.get("ignores") and "antecedent" not in given)):
                yield Example(language, place=node.place, **given)
            else:
                problems.add(node.error("an example needs 'text:', and 'anaphor:' or 'ignores:'"))
