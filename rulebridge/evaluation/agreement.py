"""How far several annotations of the same texts agree on mentions, information status and bridging links."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, combinations
from typing import Any
from unicodedata import normalize

from rulebridge.core.document import Span, Words
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.gold import Gold
from rulebridge.core.language import leading_words
from rulebridge.evaluation import kappa
from rulebridge.formats import Reading

NO_MENTION, UNLABELLED = "(no mention)", "(no label)"


@dataclass(frozen=True)
class AnnotatedDocument:
    """One annotator's version of a document.

    Spans count letters, so that formats may differ in tokens and spaces. Punctuation and a language's leading words
    are not counted, so "im Haus", "in dem Haus" and "Haus" are the same span.
    """

    letters: str
    status: dict[Span, str]  # of every mention
    links: dict[Span, set[Span]]
    by_first_word: bool = False  # as in `Gold`

    @classmethod
    def of(cls, reading: Reading, coarse: bool = False) -> "AnnotatedDocument":
        document, gold = reading.document, reading.gold or Gold()
        if not document.words:
            tokens = list(re.finditer(r"\w+|\S", document.text))
            starts, ends = [token.start() for token in tokens], [token.end() for token in tokens]
            document = replace(document, words=Words([token[0] for token in tokens], start_char=starts, end_char=ends))
            gold = gold.placed_on(document)
        leading = set(leading_words(document.language))
        parts = (
            re.findall(r"\w+", normalize("NFKC", form).lower().replace("\xad", "")) for form in document.words.form
        )
        counted = ["".join(part for part in own if part not in leading) for own in parts]
        offsets = [0, *accumulate(map(len, counted))]

        def in_letters(span: Span) -> Span:
            return offsets[span[0]], offsets[span[1]]

        spans = [*((mention.start, mention.end) for mention in document.mentions or ()), *gold.links]
        labels = {in_letters(span): gold.status.get(span, UNLABELLED) for span in spans}
        status = {span: re.split("[:/]", label)[0] for span, label in labels.items()} if coarse else labels
        links = {in_letters(span): set(map(in_letters, link.antecedents)) for span, link in gold.links.items()}
        return cls("".join(counted), status, links, gold.by_first_word)

    def without_ends(self) -> "AnnotatedDocument":
        """With each span reduced to its start."""
        status = {(start, start): label for (start, _), label in self.status.items()}
        links = {(start, start): {(first, first) for first, _ in right} for (start, _), right in self.links.items()}
        return replace(self, status=status, links=links)


Annotator = Mapping[str, AnnotatedDocument]  # by document


def agreement(annotators: Mapping[str, Annotator], all_markables: bool = False) -> list[dict[str, Any]]:
    """Figures for each pair of annotators and, if there are more than two, for all of them together."""
    annotators = _with_common_names(annotators)
    groups = dict.fromkeys([*combinations(annotators, 2), tuple(annotators)])
    results = [_of_group({name: annotators[name] for name in group}, all_markables) for group in groups]
    if not any(result["documents"] for result in results):
        raise RulebridgeError(
            "these annotations have no document in common; documents are matched by their ids or their words"
        )
    return results


def _with_common_names(annotators: Mapping[str, Annotator]) -> dict[str, Annotator]:
    """A document takes the name of an earlier annotator's document that has the same words."""
    names: dict[str, str] = {}  # by letters
    renamed: dict[str, Annotator] = {}
    for annotator, documents in annotators.items():
        taken, own = set(names.values()), dict(documents)
        for name, document in documents.items():
            if name not in taken and (earlier := names.get(document.letters)) and earlier not in own:
                own[earlier] = own.pop(name)
        names = {document.letters: name for name, document in own.items()} | names
        renamed[annotator] = own
    return renamed


def _of_group(group: Mapping[str, Annotator], all_markables: bool) -> dict[str, Any]:
    shared = [doc for doc in next(iter(group.values())) if all(doc in annotator for annotator in group.values())]
    documents = [[annotator[doc] for annotator in group.values()] for doc in shared]
    for doc, versions in zip(shared, documents, strict=True):
        if len({version.letters for version in versions}) > 1:
            raise RulebridgeError(f"the words of the document '{doc}' differ between {' and '.join(group)}")
        if any(version.by_first_word for version in versions):
            versions[:] = [version.without_ends() for version in versions]
    marked = [(versions, span) for versions in documents for span in {s for v in versions for s in v.status}]
    by_all = [(versions, span) for versions, span in marked if all(span in version.status for version in versions)]
    markables = marked if all_markables else by_all
    status = [tuple(version.status.get(span, NO_MENTION) for version in versions) for versions, span in markables]
    has_status = all(any(item[side] not in (UNLABELLED, NO_MENTION) for item in status) for side in range(len(group)))
    labels = sorted({label for item in status for label in item}) if has_status else []
    return {
        "annotators": list(group),
        "documents": len(documents),
        "markables": len(markables),
        "mention_jaccard": _share(len(by_all), len(marked)),
        "status": _figures(status if has_status else []),
        "categories": {label: _figures([tuple(own == label for own in item) for item in status]) for label in labels},
        "anaphors": _figures([tuple(span in version.links for version in versions) for versions, span in markables]),
        **_link_figures(documents),
    }


def _link_figures(documents: Sequence[Sequence[AnnotatedDocument]]) -> dict[str, Any]:
    choices = [
        _choices(number, [version.links.get(span) for version in versions])
        for number, versions in enumerate(documents)
        for span in {span for version in versions for span in version.links}
    ]
    of_all = [choice for choice in choices if None not in choice]
    same, distinct = sum(len(set(choice)) == 1 for choice in of_all), sum(len(set(c) - {None}) for c in choices)
    return {
        "antecedents": _figures(of_all),
        "anaphor_jaccard": _share(len(of_all), len(choices)),
        "link_jaccard": _share(same, distinct),
    }


def _choices(doc: int, antecedents: Sequence[set[Span] | None]) -> tuple[object, ...]:
    """A label for each annotator's antecedent. Two agree if their entities have a mention in common."""

    def label(own: set[Span]) -> object:
        alike = [own, *(other for other in antecedents if other and own & other)]
        return doc, min(set().union(*alike), default=None)

    return tuple(None if own is None else label(own) for own in antecedents)


def _figures(items: kappa.Items) -> dict[str, float | None]:
    measures = {"observed": kappa.observed(items), "fleiss": kappa.fleiss(items), "z": kappa.fleiss_z(items)}
    measures["cohen"] = kappa.cohen(items) if items and len(items[0]) == 2 else None
    return {"items": len(items)} | {
        name: None if value is None else round(value, 3) for name, value in measures.items()
    }


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None
