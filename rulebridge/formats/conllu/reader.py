"""Reading CoNLL-U's documents. `table` reads the words and syntax, and `corefud` the annotation in the last column."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from sys import maxsize

import numpy as np

from rulebridge.core.document import ROOT, Document, Words
from rulebridge.formats.conllu.corefud import DEFAULT_FIELDS, Entities
from rulebridge.formats.conllu.table import PARAGRAPH_GAP, Comment, Table
from rulebridge.formats.format import Source
from rulebridge.formats.reading import Reading, reading_with_mentions, turns

TABLE_SIZE = 2**17  # characters that are split into columns at once
SENTENCE_END = re.compile(r"\t.*\n[ \t]*\n")
COPIED = ("form", "lemma", "pos", "tag", "morph", "relation", "name_type")  # from a table to a document, as they are


def recognises(source: Source) -> object:
    return re.search(r"(?m)^1(-\d+)?(\t[^\t\n]*){9}$|^# (sent_id|newdoc id|global\.columns) =", source.opening)


def read(source: Source) -> Iterator[Reading]:
    return (builder.reading() for builder in builders(source))


def builders(source: Source) -> Iterator["DocumentBuilder"]:
    builder, count = DocumentBuilder(source.default_id(), source.path, DEFAULT_FIELDS), source.start.document
    for table in _tables(source):
        added = Comment(0, 0, "", "")  # the table has been added up to here
        for comment in table.comments:
            if comment.key == "newdoc":
                builder.add(table, added, comment)
                added = comment
                if builder.words:
                    yield builder
                    count += 1
                name = comment.value or source.default_id(count)
                builder = DocumentBuilder(name, source.path, builder.entities.fields)
            else:
                builder.add_comment(comment, len(builder.words) + comment.word - added.word)
        builder.add(table, added, Comment(len(table), maxsize, "", ""))
    if builder.words:
        yield builder


def _tables(source: Source) -> Iterator[Table]:
    text, start, line = source.text, 0, source.start.line
    while start < len(text):
        end = found.end() if (found := SENTENCE_END.search(text, start + TABLE_SIZE)) else len(text)
        yield (table := Table(text[start:end], line, source.path))
        start, line = end, table.last_line


class DocumentBuilder:
    """Collects one document from the tables that its sentences are in."""

    def __init__(self, name: str, path: Path, entity_fields: list[str]) -> None:
        self.name, self.genre, self.remark = name, "", ""
        self.words, self.entities, self.has_syntax = Words(), Entities(path, entity_fields), True
        self.pieces: list[str] = []  # of the text
        self.length, self.gap = 0, ""  # the gap follows the last piece, if another one comes
        self.speakers: dict[int, str] = {}  # by the first word of a sentence

    def add_comment(self, comment: Comment, word: int) -> None:
        match comment.key:
            case "global.Entity":
                self.entities.set_fields(comment.value.split("-"))
            case "meta::genre":
                self.genre = comment.value
            case "speaker":
                self.speakers[word] = comment.value
            case "rulebridge":
                self.remark = comment.value

    def add(self, table: Table, after: Comment, before: Comment) -> None:
        """Take what stands between two places in a table."""
        words, own, shift = self.words, slice(after.word, before.word), len(self.words) - after.word
        first, last = (bisect_left(table.marked, (comment.line,)) for comment in (after, before))
        self.entities.add(table.marked[first:last], shift)
        if own.start == own.stop:
            return
        sentences, heads = table.sentence[own], table.head[own]
        words.sentence += (sentences + ((words.sentence[-1] + 1 if words else 0) - sentences[0])).tolist()
        words.head += (np.where(heads == ROOT, ROOT, heads + shift) if shift else heads).tolist()
        self.has_syntax &= table.unparsed is None or not table.unparsed[own].any()
        for name in COPIED:
            getattr(words, name).extend(getattr(table, name)[own])
        self._add_text(table, own)

    def _add_text(self, table: Table, own: slice) -> None:
        gap = PARAGRAPH_GAP if self.pieces and own.start in table.paragraph_starts else self.gap
        start, end = int(table.start_char[own.start]), int(table.end_char[own.stop - 1])
        shift = self.length + len(gap) - start
        self.words.start_char += (table.start_char[own] + shift).tolist()
        self.words.end_char += (table.end_char[own] + shift).tolist()
        self.pieces += (gap, table.text[start:end])
        self.length, self.gap = end + shift, table.text[end:] if own.stop == len(table) else ""

    def reading(self) -> Reading:
        words = self.words
        starts = [bisect_left(words.sentence, number) for number in range(words.sentence[-1] + 1) if self.speakers]
        spoken = turns((words.start_char[word], self.speakers.get(word, "")) for word in starts)
        document = Document(self.name, "".join(self.pieces), "", words, self.has_syntax, genre=self.genre, turns=spoken)
        mentions, gold = self.entities.finish(words)
        reading = Reading(
            document, gold if mentions or gold.links else None, [*self.entities.damage], remark=self.remark
        )
        return reading_with_mentions(reading, mentions)
