"""Cutting a document into passages of tokens for spaCy to parse.

The tokens are spelled as spaCy's models expect, with straight quotes and usual capitals. Their offsets still point into
the user's own text.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice
from typing import TYPE_CHECKING

from rulebridge.core.document import BLANK_LINE, Document, Span
from rulebridge.core.language import Language
from rulebridge.syntax.debris import CleanText
from rulebridge.syntax.lemmas import inclusive_words, plain_spelling
from rulebridge.syntax.spacy_models import usual_case

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline
    from spacy.tokens import Doc

MAX_PASSAGE = 20_000  # characters parsed at once, which bounds spaCy's memory
MAX_WORDS = 4_000  # likewise
MIN_CASELESS = 6  # tokens; fewer in one letter case may be a name or an abbreviation
BLOB = re.compile(r"\S{200,}")  # no word, and spaCy's tokenizer takes quadratic time over it
ACCENTS = re.compile("[\u0300-\u036f]+")  # of decomposed letters, which the tokenizer does not take for letters
# Each is replaced by one character, so that offsets still point into the user's text.
PLAIN = str.maketrans("‘’‚“”„«»\t\r\n\xa0\u202f\u200b\ufeff", '\'\'\'"""""       ')
PARAGRAPH = re.compile(rf"\S.*?(?={BLANK_LINE.pattern}|\Z)", re.DOTALL)

Passage = tuple["Doc", list[Span]]  # tokens, and where each stands in the document's text


def passages(nlp: "Pipeline", document: Document, language: Language) -> Iterator[Passage]:
    return (_given_sentences if document.words else _paragraphs)(nlp, document, language)


def _paragraphs(nlp: "Pipeline", document: Document, language: Language) -> Iterator[Passage]:
    """A blank line ends a paragraph; a single line break is only a space."""
    clean = CleanText(document.text, partial(_is_word, nlp), language.conjunctions)
    for paragraph in PARAGRAPH.finditer(clean.text):
        start = paragraph.start()
        while start < paragraph.end():
            text = clean.text[start : min(start + MAX_PASSAGE, paragraph.end())].translate(PLAIN)
            if len(text) == MAX_PASSAGE:
                text = text[: text.rfind(". ") + 1 or text.rfind(" ") + 1 or None]
            forms, spans = _tokens(nlp, language, text)
            offsets = [(start + first, start + end) for first, end in spans]
            yield _doc(nlp, language, forms, offsets), list(map(clean.original, offsets))
            start += len(text)


def _is_word(nlp: "Pipeline", word: str) -> bool:
    return any(map(nlp.vocab.has_vector, (word, word.lower(), word.capitalize())))


def _tokens(nlp: "Pipeline", language: Language, text: str) -> tuple[list[str], list[Span]]:
    text = BLOB.sub(_masked, text)
    tokens = nlp.make_doc(inclusive_words(language.inclusive_endings).sub(_masked, ACCENTS.sub(_masked, text)))
    spans = [(token.idx, token.idx + len(token)) for token in tokens if not token.is_space]
    return [text[start:end] for start, end in spans], spans


def _masked(found: re.Match[str]) -> str:
    """Letters in place of what the tokenizer must keep in one piece."""
    return "x" * len(found[0])


def _given_sentences(nlp: "Pipeline", document: Document, language: Language) -> Iterator[Passage]:
    """The input's own tokens and sentences; but where it has marked no sentences, the parser does."""
    words = document.words
    for _, group in groupby(range(len(words)), key=words.sentence.__getitem__):
        while positions := list(islice(group, MAX_WORDS)):
            offsets = [(words.start_char[word], words.end_char[word]) for word in positions]
            doc = _doc(nlp, language, [words.form[word].translate(PLAIN).strip() or "_" for word in positions], offsets)
            for token in doc if words.sentence[-1] else ():
                token.is_sent_start = token.i == 0
            yield doc, offsets


def _doc(nlp: "Pipeline", language: Language, forms: list[str], offsets: list[Span]) -> "Doc":
    from spacy.tokens import Doc

    spaces = [end != start for (_, end), (start, _) in zip(offsets, [*offsets[1:], (-1, -1)], strict=False)]
    forms = [unicodedata.normalize("NFKC" if form.isalpha() else "NFC", form).replace("\xad", "") for form in forms]
    if language.inclusive_endings:
        forms = [plain_spelling(form, language) for form in forms]
    text = "".join(forms)
    if len(forms) >= MIN_CASELESS and (text.isupper() or text.islower()):  # the tagger relies on letter case
        forms = [usual_case(nlp, form) if language.vectors_in_frequency_order else form.lower() for form in forms]
    return Doc(nlp.vocab, [form or "-" for form in forms], spaces)
