"""Adds what the input lacks: syntax, mentions, entity types and coreference. What it has is kept."""

from collections.abc import Sequence
from dataclasses import replace

from rulebridge.core.document import Document, Mention, in_order
from rulebridge.core.errors import RulebridgeError
from rulebridge.lexicon import Lexicon
from rulebridge.models.analysers.analyser import WEIGHTS, Analyser, load_analyser
from rulebridge.models.analysers.phrases import Phrases
from rulebridge.models.analysers.text import Text
from rulebridge.syntax import Coref, with_syntax


def analyse(
    documents: Sequence[Document], lexicon: Lexicon, coref: Coref | None = None, analyser: Analyser | None = None
) -> list[Document]:
    """Without `coref`, chains are taken from the input where it has them, and found where it has not."""
    for document in documents:
        if coref == "given" and not document.has_chains:
            raise RulebridgeError(f"the document '{document.id}' has no coreference; use --coref auto or none")
    analysed = with_syntax(documents, lexicon.language)
    if partial := [document for document in analysed if not document.has_singletons]:
        analyser = analyser or analyser_of(lexicon)
        filled = map(_with_singletons, partial, analyser.mentions(Text(partial, lexicon.language, analyser.lists)))
        analysed = [document if document.has_singletons else next(filled) for document in analysed]
    if coref == "none":
        analysed = list(map(_without_chains, analysed))
    jobs: dict[tuple[bool, bool], list[int]] = {}
    for number, document in enumerate(analysed):
        find_chains = coref == "auto" or not (coref or document.has_chains)
        if document.mentions is None or find_chains:
            jobs.setdefault((document.mentions is None, find_chains), []).append(number)
    for (find_mentions, find_chains), numbers in jobs.items():
        analyser, batch = analyser or analyser_of(lexicon), [analysed[number] for number in numbers]
        text = Text(batch, lexicon.language, analyser.lists)
        found = analyser.mentions(text) if find_mentions else [document.mentions or [] for document in batch]
        for number, mentions in zip(numbers, analyser.labelled(Phrases(text, found), find_chains), strict=True):
            analysed[number] = replace(
                analysed[number], mentions=mentions, has_chains=find_chains, has_found_chains=find_chains
            )
    return analysed


def analyser_of(lexicon: Lexicon) -> Analyser:
    """The analyser is looked up like a word list, so the user's own comes before the shipped one."""
    for folder in lexicon.folders:
        if (folder / WEIGHTS).is_file():
            return load_analyser((folder / WEIGHTS).resolve())
    raise RulebridgeError(f"no analyser for '{lexicon.language}'; make one with 'rulebridge analyser train'")


def _with_singletons(document: Document, found: list[Mention]) -> Document:
    """Most bridging anaphors are in no chain, so given chains are filled up with the mentions that they leave out."""
    given = document.mentions or []
    heads, first = {mention.head for mention in given}, max((mention.entity for mention in given), default=0) + 1
    more = [mention._replace(entity=first + mention.entity) for mention in found if mention.head not in heads]
    return replace(document, mentions=in_order([*given, *more]), has_singletons=True)


def _without_chains(document: Document) -> Document:
    apart = document.mentions and [mention._replace(entity=n) for n, mention in enumerate(document.mentions)]
    return replace(document, mentions=apart, has_chains=False)
