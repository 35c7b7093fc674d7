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

if TYPE_CHECKING:
    from spacy.language import Language

MODELS = {"en": "en_core_web_md", "de": "de_core_news_md"}
VERSION = "3.8.0"
MAX_VOCABULARY = 300_000
RANKED = {"de"}  # models that list the spellings they have vectors for from the most frequent down


def load_model(language: str) -> "Language":
    """spaCy remembers every word that it has met, so over a large corpus the model is loaded afresh now and then."""
    if len(_loaded(language).vocab) > MAX_VOCABULARY:
        for remembered in (_loaded, known_verbs, _frequency_ranks):
            remembered.cache_clear()
    return _loaded(language)


@cache
def _loaded(language: str) -> "Language":
    import spacy
    from thinc.api import use_ops

    with use_ops("numpy", use_blis=False):  # NumPy's own matrix product is faster by a third
        return spacy.load(source_of(language))


def source_of(language: str) -> str | Path:
    name = MODELS[language]
    return name if find_spec(name) else _cached_model(name)


@cache
def known_verbs(nlp: "Language") -> frozenset[str]:
    """The verbs that a pipeline's lemmatizer lists; only a rule-based one lists any."""
    lookups = getattr(dict(nlp.components).get("lemmatizer"), "lookups", None)
    return frozenset(lookups.get_table("lemma_index", {}).get("verb", ()) if lookups else ())


def usual_case(nlp: "Language", word: str) -> str:
    """A word as it is most often written."""
    if nlp.lang not in RANKED:
        return word.lower()
    ranks = _frequency_ranks(nlp)
    return min(word.lower(), word.capitalize(), word, key=lambda form: ranks.get(nlp.vocab.strings[form], len(ranks)))


@cache
def _frequency_ranks(nlp: "Language") -> dict[int, int]:
    return {key: rank for rank, key in enumerate(nlp.vocab.vectors.key2row)}


def _cached_model(name: str) -> Path:
    folder = cache_folder() / "spacy" / f"{name}-{VERSION}"
    if not folder.is_dir():
        import asyncio

        print(f"Fetching spaCy's {name} (about 40 MB) from conda-forge into {folder}, once.", file=sys.stderr)
        with file_errors(folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=folder.parent) as scratch:
                asyncio.run(_fetch(name, Path(scratch)))
                with suppress(OSError):  # another run was quicker
                    Path(scratch, "site-packages", name, folder.name).rename(folder)
    return folder


async def _fetch(name: str, folder: Path) -> None:
    from rattler import Client, Gateway, package_streaming

    try:
        found = await Gateway().query(["conda-forge"], ["noarch"], [f"spacy-model-{name} =={VERSION}"], recursive=False)
        package = found[0][-1]
        await package_streaming.download_and_extract(Client(), package.url, folder, package.sha256)
    except Exception as error:  # rattler's errors share no base class
        raise RulebridgeError(
            f"could not fetch spaCy's model {name} ({error}); install it with 'python -m spacy download {name}'"
        ) from error
