"""The spaCy component. spaCy imports this module whenever it starts, so the resolver is loaded only on use.

>>> import spacy
>>> nlp = spacy.blank("de")
>>> _ = nlp.add_pipe("rulebridge", config={"rules": "building-part"})
>>> [link] = nlp("Wir kauften ein Haus. Das Dach ist undicht.")._.bridging_links
>>> link.anaphor, link.antecedent
(Das Dach, ein Haus)
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import minibatch

from rulebridge.core.display import Links
from rulebridge.core.errors import Place

if TYPE_CHECKING:
    from rulebridge.core.document import Document
    from rulebridge.resolver import Resolver

KEY = "rulebridge.links"  # in Doc.user_data, as plain values, which survive other processes and DocBin


class SpanLink(NamedTuple):
    """A link between two spans of a Doc."""

    anaphor: Span
    antecedent: Span
    candidates: tuple[Span, ...]
    rule: str
    score: float | None
    relation: str | None


@dataclass
class BridgingResolver:
    nlp: Language
    lang: str
    rules: str
    lexicons: str | None
    coref: Any
    oracle: int
    spans_key: str
    mentions_key: str
    chains_key: str

    @cached_property
    def resolver(self) -> "Resolver":
        from rulebridge.resolver import Resolver

        return Resolver(self.rules, self.lang, lexicons=self.lexicons, coref=self.coref, oracle=self.oracle)

    @cached_property
    def verbs(self) -> frozenset[str]:
        from rulebridge.syntax.spacy_models import known_verbs

        return known_verbs(self.nlp)

    def __getstate__(self) -> dict[str, Any]:
        """Another process loads the rules itself, and needs no second pipeline."""
        kept = {name: value for name, value in vars(self).items() if name not in ("resolver", "nlp")}
        return kept | {"verbs": self.verbs}

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc], batch_size=1))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        """Another thread resolves each batch while spaCy parses the next. With batches of one, none is read ahead."""
        from rulebridge.core.threads import in_threads, thread_count

        batches = (
            (batch, [self._document(doc, str(number)) for number, doc in enumerate(batch)])
            for batch in minibatch(docs, batch_size)
        )
        for batch, found in in_threads(self._resolved, batches, int(batch_size > 1 and thread_count() > 1)):
            for doc, links in zip(batch, found, strict=True):
                doc.user_data[KEY] = links
                spans = [span for offsets, *_ in links for span in _spans(doc, offsets[:2])]
                doc.spans[self.spans_key] = AlignedSpans(doc, name=self.spans_key, spans=spans)
                yield doc

    def _resolved(self, batch: tuple[list[Doc], list["Document"]]) -> tuple[list[Doc], list[list[Any]]]:
        """The Docs, untouched, and the links of each as plain values."""
        from rulebridge.formats import Reading

        docs, documents = batch
        found: list[list[Any]] = [[] for _ in docs]
        for link in self.resolver.links(Reading(document) for document in documents if document.text.strip()):
            offsets = [[phrase.start_char, phrase.end_char] for phrase in (link.anaphor, *link.candidates)]
            found[int(link.doc)].append([offsets, link.rule, link.score, link.relation])
        return docs, found

    def _document(self, doc: Doc, name: str) -> "Document":
        from rulebridge.core.document import Document
        from rulebridge.formats.spacy_pipelines import document_of
        from rulebridge.syntax.lemmas import inclusive_words
        from rulebridge.syntax.missed_verbs import restore_verbs

        language = self.resolver.loader(self.lang).lexicon.settings
        document = document_of(doc, name, language, Place("Doc"), self.mentions_key, self.chains_key)
        inclusive = inclusive_words(language.inclusive_endings).finditer(document.text)
        spans = (document.words.span_at(*word.span()) for word in inclusive)
        if not document.mentions and any(end > start + 1 for start, end in spans):  # "Lehrer", ":", "innen"
            return Document(name, document.text, self.lang)
        restore_verbs(document.words, self.verbs)
        return document


class AlignedSpans(SpanGroup):
    """Spans that stay on their characters. In a plain group they shift when a later component merges tokens."""

    def __getitem__(self, index: int) -> Span:
        old = super().__getitem__(index)
        span = self.doc.char_span(
            old.start_char, old.end_char, old.label, old.kb_id, alignment_mode="expand", span_id=old.id
        )
        return cast(Span, span)

    def __iter__(self) -> Iterator[Span]:
        return (self[index] for index in range(len(self)))

    def copy(self, doc: Doc | None = None) -> SpanGroup:
        return SpanGroup(self.doc, name=self.name, attrs=self.attrs, spans=list(self)).copy(doc=doc)

    def to_bytes(self) -> bytes:
        return self.copy().to_bytes()


def _spans(doc: Doc, offsets: list[list[int]]) -> list[Span]:
    """An anaphor and then its candidates."""
    return [
        cast(Span, doc.char_span(start, end, "ANTECEDENT" if place else "ANAPHOR", alignment_mode="expand"))
        for place, (start, end) in enumerate(offsets)
    ]


def bridging_links(doc: Doc) -> Links[SpanLink]:
    links, text = [], doc.text
    for offsets, rule, score, relation in doc.user_data.get(KEY, ()):
        anaphor, *candidates = _spans(doc, offsets)
        links.append((SpanLink(anaphor, candidates[0], tuple(candidates), rule, score, relation), text))
    return Links(links)


Doc.set_extension("bridging_links", getter=bridging_links, force=True)


@Language.factory(
    "rulebridge",
    assigns=["doc._.bridging_links", "doc.spans"],
    default_config={
        "rules": "default",
        "lexicons": None,
        "coref": None,
        "oracle": 1,
        "spans_key": "bridging",
        "mentions_key": "mentions",
        "chains_key": "coref_clusters",
    },
)
def make_component(
    nlp: Language,
    name: str,
    rules: str,
    lexicons: str | None,
    coref: str | None,
    oracle: int,
    spans_key: str,
    mentions_key: str,
    chains_key: str,
) -> BridgingResolver:
    component = BridgingResolver(
        nlp, nlp.lang or "", rules, lexicons, coref, oracle, spans_key, mentions_key, chains_key
    )
    _ = component.resolver  # faulty rules are reported now, not at the first text
    return component
