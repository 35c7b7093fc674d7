"""Reading the words, syntax and text of CoNLL-U. `corefud` reads the annotation in its last column."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulebridge.core.document import ROOT, Document, Words
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.formats.conllu.corefud import DEFAULT_FIELDS, Entities
from rulebridge.formats.format import Source
from rulebridge.formats.reading import Reading, sentence_heads, turns, with_mentions

COLUMNS = 10
ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(COLUMNS)
NAME_TYPE = "NameType="  # in MISC: what a name tagger made of the word
COMMENT = re.compile(r"#\s*(newdoc|newpar|global\.Entity|meta::genre|speaker)\b(?:\s*id)?\s*=?\s*(.*)")


def recognises(source: Source) -> object:
    return re.search(r"(?m)^1(-\d+)?(\t[^\t\n]*){9}$|^# (sent_id|newdoc id|global\.columns) =", source.opening)


def read(source: Source) -> Iterator[Reading]:
    return (builder.reading() for builder in builders(source))


def builders(source: Source) -> Iterator["DocumentBuilder"]:
    path, count = source.path, source.start.document
    builder = DocumentBuilder(source.default_id(), path, DEFAULT_FIELDS)
    for number, line in enumerate([*source.text.split("\n"), ""], source.start.line):
        if not (line := line.strip()):
            builder.end_sentence()
        elif line[0] != "#":
            builder.add_line(line.split("\t"), number)
        elif comment := COMMENT.match(line):
            key, value = comment.groups()
            if key == "newdoc":
                builder.end_sentence()
                if builder.words:
                    yield builder
                    count += 1
                builder = DocumentBuilder(value or source.default_id(count), path, builder.entities.fields)
            else:
                builder.add_comment(key, value)
    if builder.words:
        yield builder


class DocumentBuilder:
    def __init__(self, name: str, path: Path, entity_fields: list[str]) -> None:
        self.name, self.path, self.genre = name, path, ""
        self.words, self.entities, self.has_syntax = Words(), Entities(path, entity_fields), True
        self.pieces: list[str] = []  # of the text
        self.length, self.gap = 0, ""
        self.rows: list[list[str]] = []  # of the sentence being read
        self.fused: dict[int, list[str]] = {}  # its range lines, by their first word
        self.first_line, self.speaker = 0, ""
        self.speakers: list[tuple[int, str]] = []

    def add_comment(self, key: str, value: str) -> None:
        if key == "global.Entity":
            self.entities.set_fields(value.split("-"))
        elif key == "meta::genre":
            self.genre = value
        elif key == "speaker":
            self.speaker = value
        elif self.pieces:
            self.gap = "\n\n"

    def add_line(self, row: list[str], line: int) -> None:
        if len(row) != COLUMNS:
            raise self.error(f"expected {COLUMNS} columns with tabs between them, found {len(row)}", line)
        if not (number := len(self.rows)):
            self.first_line = line
        if row[ID] == str(number + 1):
            self.rows.append(row)
            size = 1
        elif re.fullmatch(rf"{number + 1}-\d{{1,9}}", row[ID]):
            self.fused[number] = row
            size = int(row[ID].partition("-")[2]) - number
        elif re.fullmatch(r"\d+\.\d+", row[ID]):  # an empty node is no word, but may open or close a mention
            self.entities.empty_nodes.append((line, len(self.words) + number))
            size = 0
        else:
            raise self.error(f"expected word {number + 1}, found '{row[ID]}'; is a blank line missing?", line)
        if "Entity=" in row[MISC] or "Bridge=" in row[MISC]:
            start = len(self.words.form) + number
            self.entities.add(row[MISC], start, start + size, line)

    def end_sentence(self) -> None:
        if not self.rows:
            return
        words, columns, size = self.words, list(zip(*self.rows, strict=True)), len(self.rows)
        if columns[HEAD].count("_") == size or columns[UPOS].count("_") == size:
            self.has_syntax = False
            words.head += [ROOT] * size
        else:
            words.head += sentence_heads(columns[HEAD], len(words), Place(self.path, self.first_line))
        words.sentence += [words.sentence[-1] + 1 if words.sentence else 0] * size
        words.form += columns[FORM]
        words.lemma += [row[FORM] if row[LEMMA] == "_" else row[LEMMA] for row in self.rows]
        words.pos += columns[UPOS]
        words.tag += ["" if tag == "_" else tag for tag in columns[XPOS]]
        words.morph += columns[FEATS]
        words.relation += columns[DEPREL]
        words.name_type += [
            misc.partition(NAME_TYPE)[2].partition("|")[0] if NAME_TYPE in misc else "" for misc in columns[MISC]
        ]
        self.add_text()
        self.speakers.append((words.start_char[-size], self.speaker))
        self.rows, self.fused, self.speaker = [], {}, ""

    def add_text(self) -> None:
        starts, ends, pieces, fused = self.words.start_char, self.words.end_char, self.pieces, self.fused
        length, gap, next_token = self.length, self.gap, 0
        for word, token in enumerate(self.rows):
            if word < next_token:
                continue
            start = length + len(gap)
            if word in fused:
                token = fused[word]
                next_token = word + self.add_parts(token, word, start)
            else:
                starts.append(start)
                ends.append(start + len(token[FORM]))
            pieces += (gap, token[FORM])
            length, gap = start + len(token[FORM]), "" if "SpaceAfter=No" in token[MISC] else " "
        self.length, self.gap = length, gap

    def add_parts(self, token: list[str], first: int, start: int) -> int:
        """Give the offsets of a fused word's parts, and say how many there are."""
        parts = [row[FORM] for row in self.rows[first : max(int(token[ID].split("-")[1]), first + 1)]]
        # "don't" splits into "do" and "n't"; "im" does not, so "in" and "dem" each cover all of it.
        splits = "".join(parts) == token[FORM]
        for part in parts:
            self.words.start_char.append(start)
            self.words.end_char.append(start + len(part if splits else token[FORM]))
            start += len(part) if splits else 0
        return len(parts)

    def reading(self) -> Reading:
        mentions, gold = self.entities.finish(self.words)
        document = Document(
            self.name,
            "".join(self.pieces),
            "",
            self.words,
            self.has_syntax,
            genre=self.genre,
            turns=turns(self.speakers),
        )
        return Reading(
            with_mentions(document, mentions, gold),
            gold if mentions or gold.links else None,
            list(self.entities.damage),
        )

    def error(self, message: str, line: int) -> RulebridgeError:
        return RulebridgeError(message, Place(self.path, line))
