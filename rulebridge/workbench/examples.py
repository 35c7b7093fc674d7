"""Runs the `examples` of rules. Each text is analysed as in a run, and the rule is applied to it alone."""

from collections.abc import Iterator, Sequence

import numpy as np

from rulebridge.core.document import Document
from rulebridge.dsl import Rule, RuleSet
from rulebridge.dsl.rules import Example
from rulebridge.engine import Trace, resolve
from rulebridge.features import Mentions
from rulebridge.formats import Reading
from rulebridge.models import Analyser
from rulebridge.resolver import Resolver
from rulebridge.workbench.phrases import exact_rows, listed, meant_rows, reading_as, shown


def run_examples(
    rules: Sequence[Rule], resolver: Resolver, language: str, analyser: Analyser | None = None
) -> Iterator[str | None]:
    """For each example in this language, what went wrong, or None."""
    own = [(rule, [example for example in rule.examples if example.language == language]) for rule in rules]
    texts = list(dict.fromkeys(example.text for _, examples in own for example in examples))
    if not texts:
        return
    mentions = resolver.answers([Reading(Document("example", text, language)) for text in texts], analyser).mentions
    for rule, examples in own:
        if examples:
            (trace,) = resolve(RuleSet(rule.name, rule.node.place, language, (), (rule,)), mentions).traces
        for example in examples:
            doc = texts.index(example.text)
            fault = _missed(example, trace, mentions, doc) or _not_ignored(example, trace, mentions, doc)
            yield fault and f"{example.place}: {rule.name} {fault}"


def _missed(example: Example, trace: Trace, mentions: Mentions, doc: int) -> str | None:
    if not example.anaphor:
        return None
    if not (rows := exact_rows(mentions, example.anaphor, doc)):
        return f"cannot take '{example.anaphor}', which is not a mention; {_mentions_found(mentions, doc)}"
    if not (fired := [row for row in rows if trace.fired[row]]):
        return f"misses '{example.anaphor}': {_why_not(trace, rows[-1])}"
    if not example.antecedent:
        return None
    if trace.ranking is None:
        return f"blocks, so it gives '{example.anaphor}' no antecedent"
    chosen = [int(trace.ranking.pairs.candidate[trace.ranking.of(row)[0]]) for row in fired]
    chain = np.flatnonzero(np.isin(mentions.entity, mentions.entity[chosen])).tolist()
    if reading_as(mentions, chain, example.antecedent):
        return None
    return f"links '{example.anaphor}' to '{shown(mentions, chosen[-1])}', not to '{example.antecedent}'"


def _not_ignored(example: Example, trace: Trace, mentions: Mentions, doc: int) -> str | None:
    if not example.ignores:
        return None
    if not (rows := meant_rows(mentions, example.ignores, doc)):
        return f"is not tested by '{example.ignores}', which is not a mention; {_mentions_found(mentions, doc)}"
    fired = [row for row in rows if trace.fired[row]]
    return f"takes '{shown(mentions, fired[0])}', which it should ignore" if fired else None


def _mentions_found(mentions: Mentions, doc: int) -> str:
    return f"the mentions are: {listed(mentions, np.flatnonzero(mentions.doc == doc).tolist())}"


def _why_not(trace: Trace, row: int) -> str:
    rule, ranking = trace.rule, trace.ranking
    if trace.passed[row] < len(rule.anaphor):
        line = rule.anaphor[trace.passed[row]]
        return f"it fails '{line.text}' (line {line.place.line})"
    assert ranking and rule.antecedent
    if not len(passed := ranking.passed[ranking.pairs.anaphor == row]):
        return "there is no candidate within reach"
    if refusal := trace.refusal(row):
        first = shown(ranking.pairs.mentions, int(ranking.pairs.candidate[ranking.before_require.of(row)[0]]))
        return f"its first candidate, '{first}', fails '{refusal.text}' (line {refusal.place.line})"
    line = rule.antecedent.where[passed.max()]
    return f"no candidate gets past '{line.text}' (line {line.place.line})"
