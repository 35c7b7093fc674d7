"""Turning other parsers' trees into the content-head syntax of Universal Dependencies.

In spaCy's English labels and in TIGER, a preposition heads its noun and an auxiliary its predicate. The maps in
`lexicons/<lang>/labels/` say which words change places, and what each relation is then called.
"""

from functools import cache

from rulebridge.core.document import ROOT, Words
from rulebridge.core.files import SHIPPED
from rulebridge.core.versions import files_version
from rulebridge.lexicon import WordList


@cache
def label_map(language: str, name: str) -> dict[str, str]:
    """From a tag set's labels, in lower case, to ours."""
    return WordList.load(SHIPPED / "lexicons" / language / "labels" / f"{name}.yaml").labels


@cache
def labels_version(language: str) -> str:
    return files_version(sorted((SHIPPED / "lexicons" / language / "labels").iterdir()))


@cache
def _look_up(language: str, name: str, label: str, pos: str, head_pos: str) -> str | None:
    """The most specific of the patterns `label pos head_pos`, `label pos`, `label * head_pos` and `label`."""
    patterns = (f"{label} {pos} {head_pos}", f"{label} {pos}", f"{label} * {head_pos}", label)
    return next(filter(None, (label_map(language, name).get(pattern.lower()) for pattern in patterns)), None)


def to_universal(words: Words, language: str) -> None:
    """Rewrite the heads and relations in place."""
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


def _attach_conjuncts_to_first(words: Words) -> None:
    for word, head in enumerate(words.head):
        if words.relation[word] == "conj" and words.relation[head] == "conj" and head < word:
            words.head[word] = words.head[head]
