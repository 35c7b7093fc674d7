"""Finding and loading a language's spaCy model.

Only the version that `language.yaml` names is used, since another would parse differently and change the links. If that
version is not installed, it is downloaded once into the user's cache.
"""

import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import cache_folder, file_errors
from rulebridge.core.language import Language
from rulebridge.core.versions import libraries

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline

MAX_VOCABULARY = 300_000


def model_version(language: Language) -> str:
    return f"{language.spacy_model} {language.spacy_model_version}"


def load_model(language: Language) -> "Pipeline":
    """spaCy remembers every word that it has met, so over a large corpus the model is loaded afresh now and then."""
    model = language.spacy_model, language.spacy_model_version
    if len(_loaded(*model).vocab) > MAX_VOCABULARY:
        for remembered in (_loaded, known_verbs, _frequency_ranks):
            remembered.cache_clear()
    return _loaded(*model)


def source_of(language: Language) -> str | Path:
    """What to give `spacy.load`: the name of the installed package, or a folder in the cache."""
    return _source(language.spacy_model, language.spacy_model_version)


def _source(name: str, version: str, is_damaged: bool = False) -> str | Path:
    from rulebridge.syntax.download import download_model

    if libraries(name) == [f"{name} {version}"]:
        return name
    folder = cache_folder() / "spacy" / f"{name}-{version}"
    if is_damaged or not folder.is_dir():
        from filelock import FileLock

        with file_errors(folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{folder}.lock"):  # of several processes, one downloads and the others wait
                if is_damaged or not folder.is_dir():
                    why = "again, since the copy there is damaged" if is_damaged else "once"
                    print(f"Downloading spaCy's model {name} into {folder}, {why}.", file=sys.stderr)
                    download_model(name, version, folder)
    return folder


@cache
def _loaded(name: str, version: str) -> "Pipeline":
    from rulebridge.syntax.download import is_intact

    source = _source(name, version)
    try:
        if isinstance(source, str) or is_intact(source):
            return _load(source)
    except RulebridgeError as error:
        if isinstance(source, str) or isinstance(error.__cause__, ImportError):
            raise
    return _load(_source(name, version, is_damaged=True))


def _load(source: str | Path) -> "Pipeline":
    import spacy
    from thinc.api import use_ops

    try:
        with use_ops("numpy", use_blis=False):  # NumPy's own matrix product is faster by a third
            nlp = spacy.load(source)
        nlp("A test.")  # some missing files show only now
        return nlp
    except MemoryError:
        raise
    except Exception as error:  # each of a model's files has a reader with errors of its own
        reason = " ".join(str(error).split()) or type(error).__name__
        advice = "" if isinstance(error, ImportError) else "; install it again"
        raise RulebridgeError(f"spaCy cannot load this model ({reason}){advice}", Place(source)) from error


@cache
def known_verbs(nlp: "Pipeline") -> frozenset[str]:
    """The verbs that a pipeline's lemmatizer lists; only a rule-based one lists any."""
    lookups = getattr(dict(nlp.components).get("lemmatizer"), "lookups", None)
    return frozenset(lookups.get_table("lemma_index", {}).get("verb", ()) if lookups else ())


def usual_case(nlp: "Pipeline", word: str) -> str:
    """A word as it is most often written, for a model whose vectors are in the order of frequency."""
    ranks = _frequency_ranks(nlp)
    return min(word.lower(), word.capitalize(), word, key=lambda form: ranks.get(nlp.vocab.strings[form], len(ranks)))


@cache
def _frequency_ranks(nlp: "Pipeline") -> dict[int, int]:
    return {key: rank for rank, key in enumerate(nlp.vocab.vectors.key2row)}
