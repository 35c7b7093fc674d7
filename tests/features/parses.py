"""Parses in a short notation: `word/POS/head/relation/morphology`, with heads counted from 1.

Every noun, name and pronoun is a mention, together with the words that depend on it directly before it.
"""

from pathlib import Path

from rulebridge.formats import read_content
from rulebridge.resolver import Resolver


def table(*sentences, lang="en"):
    """A sentence that starts with "#" is a comment line."""
    lines = ["# newdoc id = parses", "# global.Entity = eid"]
    for number, sentence in enumerate(sentences):
        lines += [sentence] if sentence.startswith("#") else [*_rows(sentence, number), ""]
    readings = list(read_content("\n".join([*lines, ""]), Path("parses.conllu"), lang))
    return Resolver().answers(readings).mentions


def _rows(sentence, number):
    words = [[*word.split("/"), "_"][:5] for word in sentence.split()]
    marks = [""] * len(words)
    for end, (_, pos, *_) in enumerate(words):
        start, entity = end, f"e{number}x{end}"
        while start and words[start - 1][2:4] in ([str(end + 1), "det"], [str(end + 1), "amod"]):
            start -= 1
        if pos in ("NOUN", "PROPN", "PRON"):
            marks[start] += f"({entity}"
            marks[end] += ")" if start == end else f"{entity})"
    for position, ((form, pos, head, relation, morph), mark) in enumerate(zip(words, marks, strict=True), 1):
        form, _, lemma = form.partition("=")
        tag, misc = {"NOUN": "NN", "PROPN": "NE"}.get(pos, "_"), f"Entity={mark}" if mark else "_"
        yield "\t".join([str(position), form, lemma or form.lower(), pos, tag, morph, head, relation, "_", misc])
