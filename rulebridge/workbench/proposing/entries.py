"""Entries for the word lists and paired lists that a rule names.

The rule is applied without its line about the list. The words that it would then link rightly, and often enough,
are the ones that the list lacks.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rulebridge.core.progress import tracked
from rulebridge.dsl import Rule
from rulebridge.dsl.rules import Condition, Test
from rulebridge.engine import apply_rule
from rulebridge.features import Pairs
from rulebridge.features.columns import Groups, Indices
from rulebridge.features.form import head, head_kind
from rulebridge.features.relations import entity
from rulebridge.lexicon import WordList
from rulebridge.workbench.proposing.study import MIN_DOCUMENTS, ProposalEvidence, Study, beats_chance

PAIRED_LISTS = {"in_frame": "frames", "is_part_of": "parts"}  # the features that stand for `pair in NAME`
MIN_PROFIT = 1.0  # in the other folds, for an entry to be tried in a held-out one


@dataclass(frozen=True)
class ListEntry:
    lexicon: str
    word: str
    group: str  # in a paired list, the antecedent's noun; else ""
    rule: str
    evidence: ProposalEvidence


def propose_entries(study: Study, rules: Sequence[Rule]) -> list[ListEntry]:
    """The best entries first, and each once."""
    places = tracked(range(len(rules)), "Trying list entries")
    found = [entry for place in places for entry in _for_rule(study, rules, place)]
    found.sort(key=lambda entry: entry.evidence.gain)
    return list({(entry.lexicon, entry.word, entry.group): entry for entry in found}.values())[::-1]


def _for_rule(study: Study, rules: Sequence[Rule], place: int) -> Iterator[ListEntry]:
    rule, mentions = rules[place], study.mentions
    if not rule.antecedent:
        return
    above, current = study.decisions(*rules[: place + 1]), study.decisions(*rules)
    is_noun, heads, precision = head_kind(mentions).among("noun"), head(mentions), study.break_even(current)
    for line in (*rule.anaphor, *rule.antecedent.where):
        if not (listed := _list_in(line, study)):
            continue
        name, is_paired = listed
        of_anaphor = is_paired or any(line is other for other in rule.anaphor)
        anaphor, where = (tuple(x for x in lines if x is not line) for lines in (rule.anaphor, rule.antecedent.where))
        relaxed = replace(rule, anaphor=anaphor, antecedent=replace(rule.antecedent, where=where))
        ranking = apply_rule(relaxed, mentions, study.tried & ~above.fired).ranking
        assert ranking
        pairs = ranking.pairs.only(ranking.order)
        word = pairs.anaphor if of_anaphor else pairs.candidate
        group = entity(mentions)[1][pairs.candidate] if is_paired else word
        entries = Groups(heads.codes[word], heads.codes[group]).group
        is_first = Groups(pairs.anaphor, entries).first() == np.arange(len(pairs))
        usable = np.flatnonzero(is_first & is_noun[word] & is_noun[group])
        for rows in _often_right(study, pairs, entries, usable):
            links = study.linking(pairs.only(rows))
            profit = (links.profit(precision) - current.profit(precision)) * links.fired
            by_fold = np.bincount(study.fold, profit, len(study.folds))
            held_out = np.flatnonzero(by_fold.sum() - by_fold >= MIN_PROFIT).tolist()
            evidence = study.evidence(current, links.then(current), held_out)
            right, words = int(links.is_right.sum()), (heads.at(word[rows[0]]), heads.at(group[rows[0]]))
            if evidence and beats_chance(right, len(rows) - right, precision) and all(map(str.isalpha, words)):
                yield ListEntry(name, words[0], words[1] if is_paired else "", rule.name, evidence)


def _list_in(line: Condition, study: Study) -> tuple[str, bool] | None:
    """The list that a line needs the head or the pair to be in, and whether it is a paired one."""
    if not isinstance(line, Test):
        return None
    feature = line.operand.feature
    if feature.name in PAIRED_LISTS or feature.name.startswith("pair in "):
        return PAIRED_LISTS.get(feature.name, feature.name.removeprefix("pair in ")), True
    if feature is head and line.operator == "in" and isinstance(line.value, WordList) and not line.operand.of_anaphor:
        return next(((name, False) for name, words in study.loader.lexicon.loaded.items() if words is line.value), None)
    return None


def _often_right(study: Study, pairs: Pairs, entries: Indices, usable: Indices) -> Iterator[Indices]:
    """The usable pairs of each entry that is right in several documents."""
    right = usable[study.answers.is_right(pairs)[usable]]
    in_documents = np.unique(np.stack([entries[right], pairs.mentions.doc[pairs.anaphor[right]]]), axis=1)[0]
    for entry in np.flatnonzero(np.bincount(in_documents) >= MIN_DOCUMENTS):
        yield usable[entries[usable] == entry]
