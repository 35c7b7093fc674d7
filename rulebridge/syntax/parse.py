"""Words and syntax from spaCy, for plain text or for words that came without a parse."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, islice
from typing import TYPE_CHECKING, Any

from rulebridge.core.cache import Entry
from rulebridge.core.document import Document, Span, Words
from rulebridge.core.language import Language
from rulebridge.core.packing import encoded, packed, unpacked
from rulebridge.core.versions import code_version
from rulebridge.formats.labels import to_universal
from rulebridge.formats.spacy_docs import words_of
from rulebridge.syntax.lemmas import inclusive_words, plain_spelling
from rulebridge.syntax.missed_verbs import restore_verbs
from rulebridge.syntax.spacy_models import known_verbs, load_model, usual_case
from rulebridge.syntax.uniform import with_words

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline
    from spacy.tokens import Doc

MAX_PASSAGE = 20_000  # characters parsed at once, which bounds spaCy's memory
MAX_WORDS = 4_000  # likewise
MIN_CASELESS = 6  # tokens; fewer in one letter case may be a name or an abbreviation
BLOB = re.compile(r"\S{200,}")  # no word, and spaCy's tokenizer takes quadratic time over it
# Each is replaced by one character, so that offsets still point into the user's text.
PLAIN = str.maketrans("‘’‚“”„«»\t\r\n\xa0\u202f\u200b\ufeff", '\'\'\'"""""       ')
PARAGRAPH = re.compile(r"\S.*?(?=(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]|\Z)", re.DOTALL)

Passage = tuple["Doc", list[Span]]  # tokens, and where each stands in the document's text


def parse(documents: Sequence[Document], language: Language) -> list[Document]:
    """spaCy is not even loaded if the cache has all the parses."""
    entries = [Entry("parse", _key(document, language)) for document in documents]
    kept = [entry.read() for entry in entries]
    missing = [document for document, content in zip(documents, kept, strict=True) if content is None]
    with _thread_pools().limit(limits=1, user_api="blas"):  # on spaCy's small matrices, more threads mostly wait
        fresh, parsed = iter(_parse(missing, language) if missing else ()), list[Words]()
    for entry, content in zip(entries, kept, strict=True):
        parsed.append(next(fresh) if content is None else unpacked(content, Words))
        if content is None and entry.path:
            entry.write(packed(parsed[-1]))
    return list(map(with_words, documents, parsed))


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def _key(document: Document, language: Language) -> Iterator[str | bytes]:
    yield from (code_version(), language.version, language.code, document.text, encoded(document.words))


def _parse(documents: Sequence[Document], language: Language) -> list[Words]:
    nlp = load_model(language)
    passages = (
        (doc, (number, offsets))
        for number, document in enumerate(documents)
        for doc, offsets in (_given_sentences if document.words else _paragraphs)(nlp, document, language)
    )
    parsed = [Words() for _ in documents]
    for doc, (number, offsets) in nlp.pipe(passages, as_tuples=True, batch_size=32):
        words = words_of(doc, language)
        to_universal(words, language)
        restore_verbs(words, known_verbs(nlp))
        words.start_char, words.end_char = [start for start, _ in offsets], [end for _, end in offsets]
        parsed[number].extend(words)
    return parsed


def _paragraphs(nlp: "Pipeline", document: Document, language: Language) -> Iterator[Passage]:
    """A blank line ends a paragraph; a single line break is only a space."""
    for paragraph in PARAGRAPH.finditer(document.text):
        start = paragraph.start()
        while start < paragraph.end():
            text = document.text[start : min(start + MAX_PASSAGE, paragraph.end())].translate(PLAIN)
            if len(text) == MAX_PASSAGE:
                text = text[: text.rfind(". ") + 1 or text.rfind(" ") + 1 or None]
            forms, spans = _tokens(nlp, language, text)
            offsets = [(start + first, start + end) for first, end in spans]
            yield _doc(nlp, language, forms, offsets), offsets
            start += len(text)


def _tokens(nlp: "Pipeline", language: Language, text: str) -> tuple[list[str], list[Span]]:
    text = BLOB.sub(_masked, text)
    tokens = nlp.make_doc(inclusive_words(language.inclusive_endings).sub(_masked, text))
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
