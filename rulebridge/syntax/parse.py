"""Words and syntax from spaCy, for plain text or for words that came without a parse."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import cache
from typing import Any

from rulebridge.core.cache import Entry
from rulebridge.core.document import Document, Span, Words
from rulebridge.core.language import Language
from rulebridge.core.packing import encoded, packed, unpacked
from rulebridge.core.progress import tracked
from rulebridge.core.versions import code_version
from rulebridge.formats.labels import to_universal
from rulebridge.formats.spacy_docs import words_of
from rulebridge.syntax.missed_verbs import restore_verbs
from rulebridge.syntax.passages import passages
from rulebridge.syntax.spacy_models import known_verbs, load_model
from rulebridge.syntax.uniform import with_words


def parse(documents: Sequence[Document], language: Language) -> Generator[Document, None, None]:
    """spaCy is not even loaded if the cache has all the parses."""
    entries = [Entry("parse", _key(document, language)) for document in documents]
    kept = [entry.read() for entry in entries]
    missing = [document for document, content in zip(documents, kept, strict=True) if content is None]
    limit = _thread_pools().limit(limits=1, user_api="blas")  # on spaCy's small matrices, more threads mostly wait
    with limit, closing(_parse(missing, language)) as fresh:
        for document, entry, content in zip(documents, entries, kept, strict=True):
            words = next(fresh) if content is None else unpacked(content, Words)
            if content is None and entry.path:
                entry.write(packed(words))
            yield with_words(document, words)


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def _key(document: Document, language: Language) -> Iterator[str | bytes]:
    yield from (code_version(), language.version, language.code, document.text, encoded(document.words))


def _parse(documents: Sequence[Document], language: Language) -> Generator[Words, None, None]:
    nlp = load_model(language)
    unparsed = (
        (doc, (number, offsets))
        for number, document in enumerate(documents)
        for doc, offsets in passages(nlp, document, language)
    )
    parsed = deque(Words() for _ in documents)  # those that are not finished
    docs, length = nlp.pipe(unparsed, as_tuples=True, batch_size=32), sum(len(each.text) for each in documents)
    for doc, (number, offsets) in tracked(docs, "Parsing", length, lambda item: _characters(item[1][1])):
        while len(documents) - len(parsed) < number:
            yield parsed.popleft()
        words = words_of(doc, language)
        to_universal(words, language)
        restore_verbs(words, known_verbs(nlp))
        words.start_char, words.end_char = [start for start, _ in offsets], [end for _, end in offsets]
        parsed[0].extend(words)
    yield from parsed


def _characters(offsets: list[Span]) -> int:
    return offsets[-1][1] - offsets[0][0] if offsets else 0
