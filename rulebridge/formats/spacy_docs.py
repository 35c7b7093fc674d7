"""Turning a spaCy `Doc` into `Words`."""

from typing import TYPE_CHECKING

import numpy as np

from rulebridge.core.document import ROOT, Words
from rulebridge.core.language import Language
from rulebridge.formats.labels import label_map

if TYPE_CHECKING:
    from spacy.tokens import Doc

STRINGS = ("ORTH", "LEMMA", "POS", "MORPH", "DEP", "ENT_TYPE", "TAG")
NUMBERS = ("HEAD", "SENT_START", "IDX")


def words_of(doc: "Doc", language: Language) -> Words:
    """The words of a Doc, without its white-space tokens, and with the pipeline's own dependency labels."""
    table = doc.to_array([*STRINGS, *NUMBERS])  # far quicker than asking each token
    keys, (offsets, starts_sentence, starts) = table.T[: len(STRINGS)], table.T[len(STRINGS) :].astype(np.int64)
    strings = {key: doc.vocab.strings[int(key)] for key in set(keys.ravel().tolist())}
    kept = np.flatnonzero([not strings[key].isspace() for key in keys[0].tolist()])
    forms, lemmas, pos, morph, relations, names, tags = (
        [strings[key] for key in row] for row in keys[:, kept].tolist()
    )

    position = np.full(len(doc), ROOT)
    position[kept] = np.arange(len(kept))
    heads = np.arange(len(doc)) + offsets
    heads = np.where(position[heads] == ROOT, heads[heads], heads)[kept]  # white space passes on its own head
    name_types = label_map(language, "name_types")
    return Words(
        form=forms,
        lemma=[lemma if lemma.strip("-") else form for form, lemma in zip(forms, lemmas, strict=True)],
        pos=pos,
        morph=["" if features == "_" else features for features in morph],
        head=np.where(heads == kept, ROOT, position[heads]).tolist(),
        relation=relations,
        name_type=[name_types.get(name.lower(), "") for name in names],
        sentence=np.unique(np.cumsum(starts_sentence == 1)[kept], return_inverse=True)[1].tolist(),
        start_char=starts[kept].tolist(),
        end_char=[start + len(form) for start, form in zip(starts[kept].tolist(), forms, strict=True)],
        tag=tags,
    )
