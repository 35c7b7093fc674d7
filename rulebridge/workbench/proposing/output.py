"""Proposals as YAML files, with each one's evidence in comments above it."""

import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rulebridge.core.yamlio import Node
from rulebridge.dsl import Rule, RuleSet
from rulebridge.workbench.proposing import Proposals
from rulebridge.workbench.proposing.entries import ListEntry
from rulebridge.workbench.proposing.narrowing import Narrowing
from rulebridge.workbench.proposing.new_rules import NewRule
from rulebridge.workbench.proposing.study import ProposalEvidence
from rulebridge.workbench.rule_files import as_yaml, extending, plain

PROPOSED = "proposed.yaml"
CASE_LENGTH = 200  # characters


def proposed_files(proposals: Proposals, old: RuleSet, base: str, folder: Path, about: str) -> dict[Path, str]:
    """The rule set, which works by itself, and a file for each word list that gets entries."""
    narrowed = {narrowing.old: narrowing for narrowing in proposals.conditions}
    items = [_narrowed(narrowed[rule]) if rule in narrowed else as_yaml([rule.name]) for rule in old.precedence]
    items = (items if narrowed else [as_yaml(["inherited"])]) + [_new(rule) for rule in proposals.rules]
    heading = extending(old, base, folder / PROPOSED, about)
    files = {folder / PROPOSED: heading + "precedence:\n" + _indented(items)}
    for name in sorted({entry.lexicon for entry in proposals.entries}):
        entries = [entry for entry in proposals.entries if entry.lexicon == name]
        files[folder / "lexicons" / old.language / f"{name}.yaml"] = _word_list(entries)
    return files


def _narrowed(narrowing: Narrowing) -> str:
    """The whole rule, written in place with the values that its set gave it."""
    rule, key = _as_set_has_it(narrowing.old), narrowing.key
    holder = rule if key == "anaphor" else rule["antecedent"]
    lines = holder.get(key) or []
    holder[key] = [*([lines] if isinstance(lines, str) else lines), narrowing.condition]
    return _comment(f"One more line under '{key}': {narrowing.condition}", narrowing.evidence) + as_yaml([rule])


def _as_set_has_it(rule: Rule) -> dict[str, Any]:
    fields: dict[str, Node] = rule.node.keywords()
    written = {key: plain(node) for key, node in reversed(fields.items()) if key != "examples"}
    written["antecedent"] = {key: plain(node) for key, node in reversed(fields["antecedent"].keywords().items())}
    for name, parameter in rule.parameters.items():
        value, tries = plain(parameter.value), [plain(each) for each in parameter.tries]
        written["parameters"][name] = {"default": value, "try": tries} if tries else value
    return written | ({"score": str(rule.score)} if rule.score is not None else {})


def _new(new: NewRule) -> str:
    """A linking rule's score is its precision on the held-out documents, counting one more wrong link."""
    rule, (right, wrong) = plain(new.rule.node), new.evidence.held_out
    if new.rule.antecedent:
        rule["antecedent"] = {key: lines for key, lines in rule["antecedent"].items() if lines}
        rule["score"] = f"{right / (right + wrong + 1):.2f}"
    title = (
        "A new rule" if new.rule.antecedent else "Mentions that are hardly ever anaphors; this blocks the rules below"
    )
    return _comment(title, new.evidence) + as_yaml([{key: value for key, value in rule.items() if value}])


def _word_list(entries: list[ListEntry]) -> str:
    def listed(group: str) -> str:
        members = (entry for entry in entries if entry.group == group)
        return _indented(
            _comment(f"For the rule {each.rule}", each.evidence) + as_yaml([each.word]) for each in members
        )

    groups = sorted({entry.group for entry in entries} - {""})
    text = as_yaml({"about": "Proposed entries. Read them before you use them.", "extend": "true"})
    text += f"words:\n{listed('')}" if listed("") else ""
    return text + ("groups:\n" + _indented(f"{group}:\n{listed(group)}" for group in groups) if groups else "")


def _comment(title: str, evidence: ProposalEvidence) -> str:
    lines = [
        title,
        f"Held out: {evidence.gain:+.2f} F1 ({evidence.held_out})",
        f"Support: {evidence.overall} in all; helps in {evidence.documents} documents and {evidence.folds} folds",
        *(f"- {case}" for case in evidence.cases),
    ]
    printable = ("".join(letter if letter.isprintable() else " " for letter in line) for line in lines)
    return "\n" + "".join(f"# {' '.join(line.split())[:CASE_LENGTH]}\n" for line in printable)


def _indented(items: Iterable[str]) -> str:
    return textwrap.indent("".join(items), "  ")
