"""brat's stand-off annotation: `DOC.ann` marks spans of `DOC.txt` by their characters, and relations between them.

T1	place 10 17	a house
T2	object 19 27	The roof
R1	Bridging:part Arg1:T2 Arg2:T1
*	Coreference T1 T3
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulebridge.core.document import BLANK_LINE, Document, Span, Words
from rulebridge.core.errors import Place
from rulebridge.core.files import plain_name
from rulebridge.formats.format import Format, Source
from rulebridge.formats.language import language_of
from rulebridge.formats.markup import BRIDGING, IDENTITY, Markup
from rulebridge.formats.reading import Reading, unparsed_words

SPAN = re.compile(r"(T\w+)\s+(\S+) (\d{1,9})(?:[ ;]\d+)*? (\d{1,9})(?:\t(.*))?")  # a discontinuous one has more offsets
STATUS = re.compile("status|infstat", re.IGNORECASE)
IS_ANAPHOR = re.compile("anaphor", re.IGNORECASE)
IDENTITY_TOO = ("equiv", "alias", "same")


class _Marked(NamedTuple):
    line: int
    type: str
    characters: Span
    quote: str

    def fits(self, text: str) -> bool:
        """Whether the text has the quoted words there."""
        found, quoted = text[slice(*self.characters)].split(), self.quote.split()
        return bool(found) and (not quoted or (found[0], found[-1]) == (quoted[0], quoted[-1]))


def companions(source: Source) -> list[Path]:
    return [source.path.with_name(plain_name(source.path).stem + ".txt")]


def read(source: Source) -> Iterator[Reading]:
    [file] = companions(source)
    if not file.is_file():
        raise source.error(f"its text should be in {file}, which is missing")
    lines = [(number, line.strip()) for number, line in source.lines() if line.strip()]
    found = ((number, SPAN.fullmatch(line)) for number, line in lines)
    marked = {t[1]: _Marked(number, t[2], (int(t[3]), int(t[4])), t[5] or "") for number, t in found if t}
    # Line ends may have been changed since the text was annotated.
    saved = Source.of(file)
    spellings = (saved.exact_text, saved.text, saved.text.replace("\n", "\r\n"))
    text = max(spellings, key=lambda text: sum(each.fits(text) for each in marked.values()))
    if not text.strip():
        return
    language = source.language or language_of(text, Place(file))
    words, markup, spans = _words(text, language, list(marked.values())), Markup(source.path), dict[str, Span]()
    for name, each in marked.items():
        if each.fits(text):
            spans[name] = words.span_at(*each.characters)
            markup.add(spans[name], kind=each.type)
        else:
            markup.damage.note(each.line, f"{file.name} does not have '{each.quote}' at these offsets")
    for number, line in lines:
        _add_line(line, number, spans, markup)
    reading = markup.reading(Document(source.default_id(), text, language, words), has_chains=bool(markup.parents))
    reading.is_extracted = text != saved.exact_text
    yield reading


def _add_line(line: str, number: int, spans: dict[str, Span], markup: Markup) -> None:
    """Relations (R), sets of equivalent spans (*) and attributes (A). Notes and events say nothing about reference."""
    name, label, *arguments = [*line.split(), ""]
    roles, targets = zip(*(argument.rpartition(":")[::2] for argument in arguments[:-1] or [""]), strict=True)
    if name[0] in "AM" and STATUS.search(label) and len(targets) == 2 and targets[0] in spans:
        markup.add(spans[targets[0]], status=arguments[1])
    elif name[0] not in "TRAMEN#*" or (name[0] == "T" and not SPAN.fullmatch(line)):
        markup.damage.note(number, "this line is no annotation of brat's")
    elif name[0] not in "R*":
        return
    elif len(targets) < 2 or not all(target in spans for target in targets):
        markup.damage.note(number, f"the relation '{label}' joins no two spans")
    elif bridging := BRIDGING.match(label):
        # Unless a role names the anaphor, it is the later span: projects draw their arrows either way.
        named = [spans[target] for role, target in zip(roles, targets, strict=True) if IS_ANAPHOR.match(role)]
        anaphor = named[0] if named else max(spans[target] for target in targets)
        for target in {spans[target] for target in targets} - {anaphor}:
            markup.link(anaphor, target, bridging[1], number)
    elif IDENTITY.match(label) or label.lower().startswith(IDENTITY_TOO):
        for target in targets[1:]:
            markup.join(spans[targets[0]], spans[target])
    else:
        markup.damage.note(number, f"the relation '{label}' is neither coreference nor bridging")


def _words(text: str, language: str, marked: list[_Marked]) -> Words:
    """spaCy's tokens, in sentences by their punctuation. A marked span is never cut into two sentences."""
    import spacy

    try:
        nlp = spacy.blank(language)
    except ImportError:
        nlp = spacy.blank("xx")
    tokens = [token for token in nlp.add_pipe("sentencizer")(nlp.tokenizer(text)) if not token.is_space]
    words = unparsed_words([token.text for token in tokens], [0] * len(tokens))
    words.start_char, words.end_char = [token.idx for token in tokens], [token.idx + len(token) for token in tokens]
    starts = {words.span_at(found.end(), found.end())[0] for found in BLANK_LINE.finditer(text)}
    starts |= {
        word
        for word, token in enumerate(tokens)
        if token.is_sent_start or (token.i and token.nbor(-1).is_sent_start and token.nbor(-1).is_space)
    }
    for start, end in (words.span_at(*each.characters) for each in marked):
        starts -= set(range(start + 1, end))
    for word in range(1, len(words)):
        words.sentence[word] = words.sentence[word - 1] + (word in starts)
    return words


FORMAT = Format("brat", (".ann",), read, is_annotated=False, companions=companions)
