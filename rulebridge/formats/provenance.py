"""Keeping rulebridge's own predictions from being read back as gold.

Each exported document carries a remark, with a checksum of every layer that was predicted:

    rulebridge = predicted links:5f0c21aa mentions:9d1e03b7 chains:c44a7e10

A layer that still has its checksum is uncorrected. Such links are not gold, and such mentions and chains do not count
as given. Once a layer is edited, or the remark is deleted, it is the user's annotation like any other.
"""

import re
from dataclasses import replace
from itertools import compress
from zlib import crc32

from rulebridge.core.gold import Gold
from rulebridge.formats.reading import Reading, chained
from rulebridge.formats.writing import Annotation

LAYERS = ("links", "mentions", "chains")
CHECKED = "checked"  # the links were annotated, even if there are none
# Release 0.2.0 wrote this once, for all the documents of a file.
FILE_REMARK = "# rulebridge = Bridging links were predicted by rulebridge."
UNCORRECTED = (
    "links that rulebridge predicted and nobody corrected are not used as gold; "
    "if you have checked a document, delete its remark 'rulebridge'"
)


def needs_remark(annotation: Annotation) -> bool:
    is_silent = annotation.is_labelled and not annotation.bridges and not annotation.status
    return is_silent or bool(_predicted_layers(annotation))


def remark(annotation: Annotation, as_read: Reading) -> str:
    """`as_read` is the written document read back, since a format may not hold all of the annotation."""
    sums = _checksums(as_read.unabridged or as_read)
    layers = " ".join(f"{layer}:{sums[layer]}" for layer in _predicted_layers(annotation))
    is_checked = annotation.is_labelled and not annotation.is_predicted
    return "; ".join([CHECKED] * is_checked + [f"predicted {layers}"] * bool(layers))


def _predicted_layers(annotation: Annotation) -> list[str]:
    document, links = annotation.document, annotation.is_predicted
    if annotation.converted_from is not None:
        return [layer for layer in LAYERS if layer in annotation.converted_from.predicted]
    mentions = bool(document.mentions) and not document.has_given_mentions
    chains = bool(document.mentions) and not document.has_given_chains
    return list(compress(LAYERS, (links, mentions, chains)))


def _checksums(reading: Reading) -> dict[str, str]:
    """They depend on spans alone, so that an annotation tool may renumber everything."""
    mentions, links = reading.document.mentions or [], (reading.gold or Gold()).links
    layers = {
        "links": sorted((anaphor, sorted(link.targets.items())) for anaphor, link in links.items()),
        "mentions": [(mention.start, mention.end) for mention in mentions],
        "chains": [(mention.start, mention.end, mention.entity) for mention in chained(mentions)],
    }
    return {name: f"{crc32(repr(layer).encode()):08x}" for name, layer in layers.items()}


def without_predictions(reading: Reading, has_file_remark: bool) -> Reading:
    """The document without its uncorrected layers. They stay in `unabridged`, so that `convert` can pass them on."""
    if not (reading.remark or has_file_remark):
        return reading
    whole, written = reading.unabridged or reading, dict(re.findall(r"(\w+):([0-9a-f]{8})", reading.remark))
    uncorrected = {layer for layer, checksum in _checksums(whole).items() if written.get(layer) == checksum}
    uncorrected |= {"links", "chains"} if has_file_remark else set()
    if "links" in written or CHECKED in reading.remark:
        reading.gold = whole.gold = replace(reading.gold or Gold(), is_finished=True)
    document, mentions = reading.document, reading.document.mentions or []
    if "mentions" in uncorrected:
        mentions = [] if "chains" in uncorrected else chained(mentions)
        document = replace(document, mentions=mentions or None, has_singletons=not mentions, has_given_mentions=False)
    if "chains" in uncorrected or not mentions:
        apart = [mention._replace(entity=number) for number, mention in enumerate(mentions)]
        document = replace(document, mentions=apart or None, has_chains=False)
    whole = replace(whole, predicted=frozenset(uncorrected))
    reading = replace(reading, document=document, unabridged=whole)
    return replace(reading, gold=None) if "links" in uncorrected else reading
