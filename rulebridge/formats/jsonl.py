r"""JSON lines: a document a line, with its gold links if it has any. Spans count characters.

>>> from pathlib import Path
>>> line = '''{"id": "house", "lang": "en", "text": "We bought a house. The roof leaks.",
...     "links": [{"anaphor": [19, 27], "antecedent": [10, 17], "relation": "part", "confidence": 3}]}'''
>>> [reading] = read(Source(Path("a.jsonl"), line.replace("\n", "").encode()))
>>> reading.gold.links
{(19, 27): GoldLink(antecedents={(10, 17)}, relation='part', targets={(10, 17): 'part'}, confidence=3)}

A record of the TNE corpus has `nps` (character spans) and `links` (`[np, preposition, np]`) instead.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rulebridge.core.document import Document, Span
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import decode, stem, well_formed
from rulebridge.core.gold import Gold, RelatedPhrases
from rulebridge.formats.format import MENTIONS, STATUS, Format, Source
from rulebridge.formats.reading import CharacterLink, Damage, Reading, reading_with_links
from rulebridge.formats.writing import Annotation

EXAMPLE = '{"id": "a", "text": "..."}'
EVERY_LINE = re.compile(rb"\n")
MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)

Record = dict[str, Any]


def recognises(source: Source) -> object:
    return re.match(r'\s*\{.*"text"\s*:', source.opening)


def read(source: Source) -> Iterator[Reading]:
    return read_records(source, _reading, EXAMPLE)


def read_records(
    source: Source, reading_of: Callable[[Record, Source, int], Reading], example: str
) -> Iterator[Reading]:
    """A document for each line. A line that cannot be read is reported, and does not cost the others."""
    for number, line in _lines(source):
        if not line.strip():
            continue
        try:
            reading = reading_of(json.loads(line), source, number)
        except json.JSONDecodeError as error:
            source.on_error(
                source.error(f"expected a line such as {example}; the JSON breaks at character {error.colno}", number)
            )
        except MISSHAPEN:
            source.on_error(source.error(f"expected a line such as {example}", number))
        except RulebridgeError as error:
            source.on_error(error)
        else:
            reading.line = number
            yield reading


def _lines(source: Source) -> Iterator[tuple[int, str]]:
    """If the file is not in one encoding, each record may still be."""
    try:
        yield from source.lines()
    except RulebridgeError:
        if not source.opening.lstrip().startswith("{"):
            raise
        for number, line in enumerate(source.data.split(b"\n"), source.start.line):
            try:
                yield number, decode(line, source.path, number)
            except RulebridgeError as error:
                source.on_error(error)


def record_id(given: object, source: Source, line: int) -> str:
    return well_formed(f"{stem(source.path)}-{line}" if given in (None, "") else str(given))


def _reading(record: Record, source: Source, line: int) -> Reading:
    name, text = record_id(record.get("id"), source, line), record["text"]
    if text is None or not text.strip():
        raise source.error(f"the record '{name}' has no text", line)
    document = Document(name, well_formed(text))
    if "nps" in record:
        return Reading(document, _related_phrases(record))
    if not _are_bridging_links(record.get("links")):
        return Reading(document)
    language, genre = (str(record.get(key) or "") for key in ("lang", "genre"))
    document = Document(name, document.text, re.split("[-_]", language.lower())[0], genre=well_formed(genre))
    links, damage = [], Damage(source.path)
    for number, link in enumerate(record["links"], 1):
        try:
            links.append(_link(link, text))
        except ValueError as error:
            damage.note(line, f"in link {number} of '{name}', {error}")
    reading = reading_with_links(document, links)
    reading.damage, reading.remark = [*damage], str(record.get("rulebridge", ""))
    return reading


def _are_bridging_links(links: object) -> bool:
    """Scraped texts may list their hyperlinks under the same key."""
    if not isinstance(links, list):
        return False
    return not links or any(isinstance(link, dict) and link.keys() & {"anaphor", "antecedent"} for link in links)


def _link(link: Record, text: str) -> CharacterLink:
    def span(value: Any, what: str) -> Span:
        start, end = map(_whole_number, value) if isinstance(value, list) and len(value) == 2 else (0, 0)
        if not (0 <= start < end <= len(text) and text[start:end].strip()):
            raise ValueError(f"the {what} is not [start, end] of some words within the text's {len(text)} characters")
        return start, end

    anaphor, antecedent = (span(link.get(key), key) for key in ("anaphor", "antecedent"))
    if anaphor == antecedent:
        raise ValueError("the anaphor is its own antecedent")
    confidence = None if link.get("confidence") is None else _whole_number(link["confidence"])
    if confidence not in (None, 1, 2, 3):
        raise ValueError("the confidence is not 1, 2 or 3")
    coreferent = [span(value, "coreferent mention") for value in link.get("coreferent") or ()]
    relation = well_formed(str(link.get("relation") or ""))
    return CharacterLink(anaphor, antecedent, relation, confidence, coreferent)


def _whole_number(value: object) -> int:
    """A data frame or a spreadsheet may have made 18.0 or "18" of it. Anything else is -1."""
    return int(found[1]) if (found := re.fullmatch(r"(\d{1,12})(\.0+)?", str(value).strip())) else -1


def _related_phrases(record: Record) -> Gold:
    phrases = [(int(start), int(end)) for start, end in record["nps"]]
    links = record.get("links", ())
    return Gold(related_phrases=[RelatedPhrases(phrases[a], str(word), phrases[b]) for a, word, b in links])


def write(annotations: Sequence[Annotation], original: Source | None) -> str:
    """Written back, a record keeps its other keys, and a line that could not be read stays as it is."""
    if not original:
        return "".join(_line({"id": each.document.id}, each) + "\n" for each in annotations)
    lines = dict(_lines(original))
    for reading, annotation in zip(read(original), annotations, strict=True):
        record = json.loads(lines[number := reading.line or 0])
        record.pop("nps", None)  # they belong to the links that are replaced
        lines[number] = _line(record, annotation)
    return "".join(f"{line}\n" for line in lines.values() if line.strip())


def _line(record: Record, annotation: Annotation) -> str:
    document = annotation.document
    known = {"lang": document.language, "genre": document.genre, "text": document.text}
    record |= {key: value for key, value in known.items() if value}
    record.pop("rulebridge", None)
    record |= {"links": list(_links(annotation))} if annotation.is_labelled else {}
    record |= {"rulebridge": annotation.remark} if annotation.is_predicted else {}
    return json.dumps(record, ensure_ascii=False)


def _links(annotation: Annotation) -> Iterator[Record]:
    document = annotation.document
    chains, entity_at = defaultdict[int, list[Span]](list), dict[Span, int]()
    for mention in () if document.has_found_chains else annotation.markables().values():
        chains[mention.entity].append(mention[:2])
        entity_at[mention[:2]] = mention.entity
    for bridge in annotation.bridges:
        chain = chains[entity_at[bridge.antecedent]] if bridge.antecedent in entity_at else []
        others = [span for span in chain if span[0] <= bridge.anaphor[0] and span != bridge.antecedent]
        anaphor, antecedent, *coreferent = (document.phrase(*span)[2:4] for span in (*bridge[:2], *others))
        optional: Record = {"confidence": bridge.confidence, "relation": bridge.relation, "coreferent": coreferent}
        optional |= {"rule": bridge.rule, "score": bridge.score}
        yield {"anaphor": anaphor, "antecedent": antecedent} | {key: value for key, value in optional.items() if value}


FORMAT = Format(
    "jsonl",
    (".jsonl",),
    read,
    recognises,
    write,
    cannot_hold=(MENTIONS, STATUS),
    is_annotated=False,
    between_documents=EVERY_LINE,
)
