"""Prints an `Explanation` in the terminal."""

from collections.abc import Sequence
from textwrap import shorten

import numpy as np

from rulebridge.cli.terminal import console, show_table
from rulebridge.core.display import counted
from rulebridge.core.document import ROOT
from rulebridge.engine import NO_RULE
from rulebridge.workbench.condition_results import ConditionResult
from rulebridge.workbench.explanation import Explanation, RuleExplanation, near_misses, sentence_span
from rulebridge.workbench.phrases import around, gold_antecedent, listed, shown

CONTEXT = 200  # characters before the mention
MAX_REASONS = 8


def show_explanation(explanation: Explanation, gold_anaphors: bool) -> None:
    by_rule = list(explanation.by_rule())
    _show_parse(explanation)
    rule_set = explanation.outcome.resolution.rule_set
    if rule_set.anaphor and not gold_anaphors:
        console.print(f"\nFor every rule ({rule_set.place})", style="bold")
        _show_results(explanation.evaluated(rule_set.anaphor))
    gold = gold_antecedent(explanation.outcome.answers, explanation.row)
    for explained in by_rule:
        _show_rule(explained, explanation.expected or gold)
    console.print(f"\nResult: {_result(explanation, gold_anaphors)}", style="bold")
    if len(by_rule) > 1 and explanation.outcome.resolution.winner[explanation.row] == NO_RULE:
        for explained in near_misses(by_rule):
            console.print(f"Close: {explained.rule.name} {explained.result}")
    if explanation.outcome.answers.is_labelled:
        link = f'linked to "{gold}"' if gold else "with no usable antecedent"
        console.print("Gold: not a bridging anaphor" if gold is None else f"Gold: an anaphor, {link}")
        if why := explanation.why_missed():
            console.print(f"Missed: {why}")


def _show_parse(explanation: Explanation) -> None:
    mentions, row = explanation.mentions, explanation.row
    document, (first, stop) = mentions.document(row), sentence_span(mentions, row)
    words, (start, end) = document.words, mentions.spans[row]
    before, after = around(mentions, row, CONTEXT)
    speaker = f", speaker {name}" if (name := document.speakers[start]) else ""
    place = f"paragraph {document.paragraphs[start] + 1}, sentence {words.sentence[start] + 1}"
    console.print(f"{document.id}, {place}{speaker}", style="bold")
    console.print(f"{before}[{shown(mentions, row)}]{after[: CONTEXT // 3]}")
    rows = []
    for word in range(first, stop):
        mark, head = ">" * (start <= word < end), "" if words.head[word] == ROOT else words.form[words.head[word]]
        tags = words.pos[word], words.tag[word] if words.tag else "", words.relation[word]
        rows.append([mark, words.form[word], words.lemma[word], *tags, head, words.morph[word]])
    show_table(["", "Word", "Lemma", "pos", "tag", "dependency", "parent", "Morphology"], rows, left=8)
    console.print(f"Mentions: {listed(mentions, np.flatnonzero(mentions.sentence == mentions.sentence[row]).tolist())}")
    if len(chain := np.flatnonzero(mentions.entity == mentions.entity[row]).tolist()) > 1:
        console.print(f"Its coreference chain: {listed(mentions, chain)}")


def _show_results(results: Sequence[ConditionResult], depth: int = 0) -> None:
    failed = next((tested for tested in results if not tested.holds), None)
    for tested in results:
        mark = (("no", "yes") if depth else ("FAIL", "pass"))[tested.holds]
        text = f"{'  ' * depth}{mark:4}  {tested.text}"
        note = "  <- the first to fail" * (tested is failed and not depth)
        line = f"{tested.line or '':>4}  {text:46}  {tested.values}{note}"
        console.print(line.rstrip(), style="red" if note else "")
        _show_results(tested.parts, depth + 1)


def _show_rule(explained: RuleExplanation, expected: str | None) -> None:
    rule = explained.rule
    console.print(f"\n{rule.name}: {explained.result} ({rule.node.place.file})", style="bold")
    _show_results(explained.anaphor)
    if rule.antecedent and explained.pool is not None:
        console.print(f"      {counted(explained.pool, 'candidate')}")
        for line, left in zip(rule.antecedent.where, explained.left, strict=True):
            console.print(f"{line.place.line:>4}  {left:>4} left after {line.text}")
        _show_candidates(explained, [preference.text for preference in rule.antecedent.prefer])
        if explained.required:
            console.print("      Required of the first candidate:")
            _show_results(explained.required)
        if expected and explained.absence:
            console.print(f'      "{expected}": {explained.absence}')
    for heading, reasons in explained.reasons.items():
        rows = ([name, value, f"{weight:+.2f}"] for name, value, weight in reasons[:MAX_REASONS])
        show_table([f"Model {heading}", "Value", "Contribution"], rows, left=2)


def _show_candidates(explained: RuleExplanation, preferences: list[str]) -> None:
    rows = [
        [
            candidate.rank,
            shorten(candidate.text, 50) + " (expected)" * candidate.is_expected,
            candidate.sentences_back,
            *candidate.values,
        ]
        for candidate in explained.candidates
        if candidate.rank
    ]
    if rows:
        headings = [f"{text} (words)" if text in ("closest", "farthest") else text for text in preferences]
        show_table(["Rank", "Candidate", "Sentences back", *headings], rows, left=2)
    for candidate in explained.candidates:
        if tested := candidate.stopped_by:
            name = f'"{shorten(candidate.text, 50)}"' + " (expected)" * candidate.is_expected
            console.print(f"      {name} fails line {tested.line}, '{tested.text}': {tested.all_values}")


def _result(explanation: Explanation, gold_anaphors: bool) -> str:
    resolution, row = explanation.outcome.resolution, explanation.row
    if not resolution.tried[row] and gold_anaphors:
        return "no link; only gold anaphors are tried"
    if not resolution.tried[row]:
        failed = next(tested for tested in explanation.evaluated(resolution.rule_set.anaphor) if not tested.holds)
        return f"no link; the rule set's own line '{failed.text}' stops it"
    if resolution.winner[row] == NO_RULE:
        return "no link; no rule takes it"
    trace = resolution.traces[resolution.winner[row]]
    if not trace.ranking:
        return f"no link; {trace.rule.name} blocks it"
    antecedent = int(trace.ranking.pairs.candidate[trace.ranking.of(row)[0]])
    return f'{trace.rule.name} links "{shown(resolution.mentions, row)}" to "{shown(resolution.mentions, antecedent)}"'
