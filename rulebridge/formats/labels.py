"""Turning other parsers' trees into the content-head syntax of Universal Dependencies.

In spaCy's English labels and in TIGER, a preposition heads its noun and an auxiliary its predicate. The maps in
`lexicons/<lang>/labels/` say which words change places, and what each relation is then called.
"""

from collections import Counter
from functools import cache

from rulebridge.core.document import ROOT, Words
from rulebridge.core.language import UNIVERSAL, Language
from rulebridge.lexicon import WordList

ONLY_UNIVERSAL = frozenset({"obj", "obl", "cop", "case", "nmod:poss", "acl:relcl"})  # rare or absent in other schemes
SHARED_LABELS = {"cc", "nmod", "aux"}  # in the maps, but also in Universal Dependencies


@cache
def label_map(language: Language, name: str) -> dict[str, str]:
    """From a tag set's labels, in lower case, to ours; empty if the language has no such map."""
    files = (folder / "labels" / f"{name}.yaml" for folder in language.folders)
    return next((WordList.load(file).labels for file in files if file.is_file()), {})


@cache
def _look_up(language: Language, name: str, label: str, pos: str, head_pos: str) -> str | None:
    """The most specific of the patterns `label pos head_pos`, `label pos`, `label * head_pos` and `label`."""
    patterns = (f"{label} {pos} {head_pos}", f"{label} {pos}", f"{label} * {head_pos}", label)
    return next(filter(None, (label_map(language, name).get(pattern.lower()) for pattern in patterns)), None)


def has_own_labels(words: Words, language: Language) -> bool:
    """Whether a parse is labelled as the language's spaCy model does it, and not in Universal Dependencies."""
    own, labels = _own_labels(language), set(words.relation)
    if own.isdisjoint(labels):
        return "ROOT" in labels and ONLY_UNIVERSAL.isdisjoint(labels)
    counts = Counter(words.relation)
    return sum(map(counts.__getitem__, labels & own)) >= sum(map(counts.__getitem__, ONLY_UNIVERSAL))


@cache
def _own_labels(language: Language) -> frozenset[str]:
    patterns = (pattern for name in ("relations", "function_words") for pattern in label_map(language, name))
    labels = {pattern.split()[0] for pattern in patterns} - SHARED_LABELS
    return frozenset({*labels, *map(str.upper, labels)})


def to_universal(words: Words, language: Language) -> None:
    """Rewrite the heads and relations in place."""
    if language.label_scheme == UNIVERSAL:
        words.relation = [relation.lower() for relation in words.relation]
        return
    _relabel_by_siblings(words, language)
    heads, labels, pos = list(words.head), list(words.relation), [*words.pos, "root"]
    promoted: dict[int, int] = {}  # function word -> the dependent that takes its place
    for word, head in enumerate(heads):
        if head not in promoted and (role := _look_up(language, "function_words", labels[word], pos[word], pos[head])):
            promoted[head] = word
            words.relation[head] = role

    def content(word: int) -> int:
        while word in promoted:
            word = promoted[word]
        return word

    for word in range(len(heads)):
        if word in promoted:
            words.head[word] = content(word)
            continue
        top = word
        while promoted.get(heads[top]) == top:
            top = heads[top]
        head = words.head[word] = content(heads[top])
        relation = _look_up(language, "relations", labels[top], pos[word], pos[head]) or labels[top].lower()
        words.relation[word] = "root" if head == ROOT else relation
    _attach_conjuncts_to_first(words)


def _relabel_by_siblings(words: Words, language: Language) -> None:
    for pattern, relation in label_map(language, "siblings").items():
        label, _, sibling = pattern.partition(" ")
        heads = {head for head, other in zip(words.head, words.relation, strict=True) if other == sibling}
        for word, head in enumerate(words.head) if heads else ():
            if head in heads and words.relation[word] == "xcomp":  # "There seems to be a crack"
                heads.add(word)
            elif head in heads and words.relation[word] == label:
                words.relation[word] = relation


def _attach_conjuncts_to_first(words: Words) -> None:
    for word, head in enumerate(words.head):
        if words.relation[word] == "conj" and words.relation[head] == "conj" and head < word:
            words.head[word] = words.head[head]
