"""spaCy's models: an installed one if there is one, else a copy fetched once into the user's cache."""

import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import cache_folder, file_errors
from rulebridge.core.language import Language, find_language

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline

MAX_VOCABULARY = 300_000


def load_model(language: Language) -> "Pipeline":
    """spaCy remembers every word that it has met, so over a large corpus the model is loaded afresh now and then."""
    if len(_loaded(language).vocab) > MAX_VOCABULARY:
        for remembered in (_loaded, known_verbs, _frequency_ranks):
            remembered.cache_clear()
    return _loaded(language)


@cache
def _loaded(language: Language) -> "Pipeline":
    import spacy
    from thinc.api import use_ops

    with use_ops("numpy", use_blis=False):  # NumPy's own matrix product is faster by a third
        return spacy.load(source_of(language))


def source_of(language: Language | str) -> str | Path:
    language = find_language(language) if isinstance(language, str) else language
    name = language.spacy_model
    return name if find_spec(name) else _cached_model(name, language.spacy_model_version)


def model_version(language: Language) -> str:
    return f"{language.spacy_model} {language.spacy_model_version}"


@cache
def known_verbs(nlp: "Pipeline") -> frozenset[str]:
    """The verbs that a pipeline's lemmatizer lists; only a rule-based one lists any."""
    lookups = getattr(dict(nlp.components).get("lemmatizer"), "lookups", None)
    return frozenset(lookups.get_table("lemma_index", {}).get("verb", ()) if lookups else ())


def usual_case(nlp: "Pipeline", word: str) -> str:
    """A word as it is most often written."""
    ranks = _frequency_ranks(nlp)
    return min(word.lower(), word.capitalize(), word, key=lambda form: ranks.get(nlp.vocab.strings[form], len(ranks)))


@cache
def _frequency_ranks(nlp: "Pipeline") -> dict[int, int]:
    return {key: rank for rank, key in enumerate(nlp.vocab.vectors.key2row)}


def _cached_model(name: str, version: str) -> Path:
    folder = cache_folder() / "spacy" / f"{name}-{version}"
    if not folder.is_dir():
        import asyncio

        print(f"Fetching spaCy's {name} (about 40 MB) from conda-forge into {folder}, once.", file=sys.stderr)
        with file_errors(folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=folder.parent) as scratch:
                asyncio.run(_fetch(name, version, Path(scratch)))
                with suppress(OSError):  # another run was quicker
                    Path(scratch, "site-packages", name, folder.name).rename(folder)
    return folder


async def _fetch(name: str, version: str, folder: Path) -> None:
    from rattler import Client, Gateway, package_streaming

    try:
        found = await Gateway().query(["conda-forge"], ["noarch"], [f"spacy-model-{name} =={version}"], recursive=False)
        package = found[0][-1]
        await package_streaming.download_and_extract(Client(), package.url, folder, package.sha256)
    except Exception as error:  # rattler's errors share no base class
        raise RulebridgeError(
            f"could not fetch spaCy's model {name} ({error}); install it with 'python -m spacy download {name}'"
        ) from error
