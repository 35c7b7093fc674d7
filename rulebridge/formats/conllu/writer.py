"""Writing CorefUD, with mentions in `Entity=` and links in `Bridge=`."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice, takewhile
from pathlib import Path
from urllib.parse import quote

from rulebridge.core.document import Document, Mention, Span
from rulebridge.formats.conllu.corefud import DEFAULT_FIELDS, FULL_RELATION, Entities, valid_relation
from rulebridge.formats.conllu.reader import builders
from rulebridge.formats.conllu.table import MISC, NAME_TYPE
from rulebridge.formats.format import Source
from rulebridge.formats.reading import NON_MENTION
from rulebridge.formats.writing import (
    Annotation,
    Brackets,
    one_line,
    outer_first,
    sentences,
    speaker_comment,
    syntax_columns,
    with_remarks,
)

WORD, NODE = re.compile(r"\s*\d+\t"), re.compile(r"\s*\d+(\.\d+)?\t")


def write(annotations: Sequence[Annotation], original: Source | None) -> str:
    return _annotated(original or Source(Path(), _unannotated(annotations).encode()), annotations)


def _unannotated(annotations: Sequence[Annotation]) -> str:
    fields = "eid-etype-head-infstat" if any(each.status or each.joined for each in annotations) else "eid-etype-head"
    return "".join(f"{line}\n" for annotation in annotations for line in _lines(annotation.document, fields))


def _lines(document: Document, fields: str) -> Iterator[str]:
    name = re.sub(r"[\s/]", "_", document.id)  # udapi takes a slash for the start of a zone
    yield from (f"# newdoc id = {one_line(document.id)}", f"# global.Entity = {fields}")
    yield from [f"# meta::genre = {document.genre}"] * bool(document.genre)
    for number, tokens in enumerate(sentences(document), 1):
        yield from ["# newpar"] * (tokens[0].gap.count("\n") > 1)
        yield f"# sent_id = {name}-{number}"
        yield from speaker_comment(document, tokens)
        yield "# text = " + "".join(" " * bool(token.gap) + token.text for token in tokens).strip()
        for place, token in enumerate(tokens, 1):
            name_type = document.words.name_type[token.word]
            items = [f"{NAME_TYPE}{name_type}"] * bool(name_type)
            misc = "|".join(items + ["SpaceAfter=No"] * (place < len(tokens) and not tokens[place].gap)) or "_"
            yield "\t".join([str(place), token.text, *syntax_columns(document, token.word, tokens[0].word), misc])
        yield ""


def _annotated(source: Source, annotations: Sequence[Annotation]) -> str:
    text = source.text
    lines = text.rstrip().split("\n")
    lines = [_without_links(line) if "Bridge" in line and line[0] != "#" else line for line in lines]
    word_lines = (number for number, line in enumerate(lines) if WORD.match(line))
    nodes = [number for number, line in enumerate(lines) if NODE.match(line)]
    taken = map(int, re.findall(r"[(-](?:e|nonmention)(\d{1,18})", text))
    numbers = map(str, count(max(taken, default=0) + 1))  # an id names one entity in the whole file
    first_words = []
    for builder, annotation in zip(builders(source), annotations, strict=True):
        own = list(islice(word_lines, len(builder.words)))
        _MiscWriter(annotation, builder.entities, own, nodes).write(lines, numbers)
        first_words.append(own[0])
    return "\n".join(_with_entity_fields(with_remarks(lines, first_words, annotations))) + "\n\n"


class _MiscWriter:
    """Adds one document's mentions and links to its lines."""

    def __init__(self, annotation: Annotation, entities: Entities, word_lines: list[int], nodes: list[int]) -> None:
        self.annotation, self.fields, self.word_lines, self.nodes = annotation, entities.fields, word_lines, nodes
        self.names = {(b.start, b.end): b.entity for b in reversed(entities.brackets) if b.start < b.end}
        typed = zip(entities.brackets, entities.column("etype"), strict=True)
        self.types = {bracket.entity: kind for bracket, kind in reversed(list(typed))}

    def write(self, lines: list[str], numbers: Iterator[str]) -> None:
        brackets, links = self.new_mentions(numbers), self.links()
        for word in {*brackets.opening, *brackets.closing, *links}:
            line = self.word_lines[word]
            lines[line] = _with_misc(lines[line], *brackets.at(word), links.get(word, {}))

    def new_mentions(self, numbers: Iterator[str]) -> Brackets:
        annotation, markables, brackets = self.annotation, self.annotation.markables(), Brackets()
        names = annotation.entity_names(
            self.names, lambda entity: ("e" if entity >= 0 else NON_MENTION) + next(numbers)
        )
        kept, new = defaultdict[str, list[Span]](list), defaultdict[str, list[Span]](list)
        for span, name in self.names.items():
            kept[name].append(span)
        for span, mention in markables.items():
            if span not in self.names and annotation.is_in_one_sentence(span):
                new[names[mention.entity]].append(span)
        for span in outer_first(span for name in new for span in annotation.nested(kept[name], new[name])):
            name = self.names[span] = names[markables[span].entity]
            brackets.add(span, self.opening(name, markables[span]), name)
        return brackets

    def opening(self, name: str, mention: Mention) -> str:
        first, head = (bisect_left(self.nodes, self.word_lines[word]) for word in (mention.start, mention.head))
        status = self.annotation.status.get((mention.start, mention.end), "")
        is_mention = mention.type != NON_MENTION
        status = NON_MENTION if not is_mention and mention.entity >= 0 else status  # with no entity, its id says so
        kind = self.types.setdefault(name, mention.type) if is_mention else self.types.get(name, "")  # its entity's
        values = {
            "eid": name,
            "etype": kind,
            "head": str(head - first + 1),
            "infstat": quote(status, safe=":/").replace("-", "%2D"),
        }
        return "-".join(values.get(field, "") for field in self.fields).rstrip("-")

    def links(self) -> dict[int, dict[str, str]]:
        """A link stands on the anaphor's first word and names two entities, so some links have no form here."""
        outermost = {(span[0], self.names[span]): span for span in sorted(self.names)}
        links: dict[int, dict[str, str]] = defaultdict(dict)
        for anaphor, antecedent, relation, *_ in self.annotation.bridges:
            source, target = self.names.get(anaphor), self.names.get(antecedent)
            if not source or not target:
                self.annotation.lose(anaphor, "has a link with an end that CorefUD cannot mark")
            elif source == target:
                self.annotation.lose(anaphor, "links to its own entity, as the file has it")
            elif outermost[anaphor[0], source] != anaphor:
                self.annotation.lose(anaphor, "has a link, but starts with another mention of its entity")
            else:
                links[anaphor[0]].setdefault(f"{target}<{source}", relation)
        return links


def _without_links(line: str) -> str:
    *columns, misc = line.rstrip().split("\t")
    return "\t".join(
        [*columns, "|".join(item for item in misc.split("|") if not item.startswith(("Bridge=", FULL_RELATION))) or "_"]
    )


def _with_misc(line: str, closing: str, opening: str, links: dict[str, str]) -> str:
    """`links` has the relation for each `ANTECEDENT<ANAPHOR`."""
    columns = line.strip().split("\t")
    items = [item for item in columns[MISC].split("|") if item != "_"]
    place = next((place for place, item in enumerate(items) if item.startswith("Entity=")), None)
    if place is None:
        items.insert(place := sum(item < "Entity=" for item in items), "Entity=")
    old = items[place].removeprefix("Entity=")
    # A mention of one word goes inside those that end there, unless others begin there too.
    is_inside = not old and opening.count("(") == 1 and opening.endswith(")")
    items[place] = "Entity=" + (opening + closing if is_inside else closing + old + opening)
    valid = [f"{link}:{valid_relation(relation)}".rstrip(":") for link, relation in links.items()]
    full = [f"{link}:{quote(label, safe=':;/')}" for link, label in links.items() if label != valid_relation(label)]
    items[place:place] = [key + ",".join(own) for key, own in (("Bridge=", valid), (FULL_RELATION, full)) if own]
    return "\t".join([*columns[:MISC], "|".join(item for item in items if item != "Entity=")])


def _with_entity_fields(lines: list[str]) -> list[str]:
    """The file's first lines must declare the fields of `Entity=`."""
    start = next(number for number, line in enumerate(lines) if line.strip())
    head = list(takewhile(lambda line: not NODE.match(line), lines[start:]))
    if any(re.match(r"#\s*global\.Entity", line) for line in head):
        return lines
    declarations = (n for n, line in enumerate(head, 1) if re.match(r"#\s*(newdoc|global\.)", line))
    place = start + max(declarations, default=0)
    return [*lines[:place], f"# global.Entity = {'-'.join(DEFAULT_FIELDS)}", *lines[place:]]
