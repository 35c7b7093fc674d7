"""Reading WebAnno TSV. Each project defines its own layers, so they are recognised by their names and labels."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rulebridge.core.document import Document, Span
from rulebridge.formats.format import Source
from rulebridge.formats.markup import BRIDGING, IDENTITY, Markup
from rulebridge.formats.reading import NON_MENTION, Reading, unparsed_words
from rulebridge.formats.webanno.table import (
    CHAINS,
    RELATIONS,
    SPANS,
    Arrow,
    Layer,
    LayerSpan,
    Slot,
    TsvTable,
    by_address,
    numbered,
    unescape,
)

REFERENT = "webanno.custom.Referent"  # GUM's layer of mentions, and ours
ABOUT_REFERENCE = re.compile("referent|mention|markable|anaphor|coref|bridg", re.IGNORECASE)
TYPE_FEATURES, STATUS_FEATURES = ("entity", "etype", "type"), ("infstat", "status", "information_status")
MAX_GAP = 1000  # characters between two words


def recognises(source: Source) -> bool:
    return source.opening.lstrip().startswith("#FORMAT=WebAnno")


def read(source: Source) -> Iterator[Reading]:
    table, markup = TsvTable(source.text, source.path), Markup(source.path)
    markup.remark = table.remark
    for layer in mention_layers(table):
        items = layer.items()
        for item in items:
            kind, status = (_first(item, features) for features in (TYPE_FEATURES, STATUS_FEATURES))
            markup.add(item.span, kind != NON_MENTION, kind, status)
        for relations in relation_layers(table, layer):
            _add_relations(relations, list(relations.arrows(items)), markup)
        for column in layer.slot_columns:
            _add_slots(table, layer, column, layer.slots(column, items), markup)
    for layer in table.layers:
        if layer.kind == CHAINS:
            _add_chains(layer, markup)
    if table.words:
        yield markup.reading(_document(source.default_id(), table), has_chains=_has_chains(table, markup))


def mention_layers(table: TsvTable) -> list[Layer]:
    """Span layers that are named for reference, or that carry such relations; not those of tags or syntax."""
    bases = {layer.base for layer in table.layers if layer.kind == RELATIONS and _is_about_reference(layer)}
    spans = (layer for layer in table.layers if layer.kind == SPANS)
    return [layer for layer in spans if layer.name in bases or any(map(ABOUT_REFERENCE.search, _names(layer)))]


def _names(layer: Layer) -> list[str]:
    """The names of a span layer and of its slot features, without their packages."""
    return [layer.name.rpartition(".")[2], *(slot_name(layer, column) for column in layer.slot_columns)]


def slot_name(layer: Layer, column: int) -> str:
    """The header has `ROLE_LAYER:FEATURE_TYPE`, where the type is a dotted name."""
    return re.sub(r"_[^_]*\..*", "", layer.features[column].partition(":")[2])


def slot_subtype(feature: str, role: str) -> str | None:
    """The kind of bridging that a slot stands for; None if it is no bridging link."""
    if bridging := BRIDGING.match(role):
        return bridging[1]
    return role if "bridg" in feature.lower() and not IDENTITY.match(role) else None


def relation_layers(table: TsvTable, base: Layer) -> list[Layer]:
    return [layer for layer in table.layers if layer.kind == RELATIONS and layer.base == base.name]


def is_for_bridging(layer: Layer) -> bool:
    return "bridg" in layer.name.lower()


def subtype(layer: Layer, arrow: Arrow) -> str | None:
    """The kind of bridging that an arrow stands for; None if it is no bridging link."""
    label = _label(arrow)
    if bridging := BRIDGING.match(label):
        is_split = arrow.source and _first(arrow.source, STATUS_FEATURES) == "split"  # "we", from "I" and "she"
        return None if is_split and not bridging[1] else bridging[1]
    return label if is_for_bridging(layer) and not IDENTITY.match(label) else None


def points_forward(layer: Layer, arrows: list[Arrow]) -> bool:
    """Whether arrows start at the antecedent. In GUM's layer they do not; in others, the majority of links decides."""
    links = [(a.source.span, a.target.span) for a in arrows if a.source and a.target and subtype(layer, a) is not None]
    return layer.base != REFERENT and 2 * sum(source < target for source, target in links) > len(links)


def _is_about_reference(layer: Layer) -> bool:
    labels = (label for columns in layer.cells.values() for label in columns[0])
    return bool(ABOUT_REFERENCE.search(layer.name.rpartition(".")[2]) or any(map(ABOUT_REFERENCE.match, labels)))


def _has_chains(table: TsvTable, markup: Markup) -> bool:
    """A project may have annotated bridging alone."""
    return bool(markup.parents) or any("coref" in layer.name.lower() for layer in table.layers)


def _first(item: LayerSpan, features: tuple[str, ...]) -> str:
    return next((value for feature, value in item.values.items() if feature.lower() in features), "")


def _label(arrow: Arrow) -> str:
    return next((unescape(value) for value in arrow.values[:-1] if value != "*"), "")


def _add_relations(layer: Layer, arrows: list[Arrow], markup: Markup) -> None:
    step = -1 if points_forward(layer, arrows) else 1
    for arrow in arrows:
        label, line = _label(arrow), arrow.row.line
        if not (arrow.source and arrow.target):
            markup.damage.note(line, f"the relation from '{arrow.values[-1]}' joins no two spans")
        elif (relation := subtype(layer, arrow)) is not None:
            anaphor, antecedent = (arrow.source.span, arrow.target.span)[::step]
            markup.link(anaphor, antecedent, relation, line)
        elif IDENTITY.match(label) or (not label and "coref" in layer.name.lower()):
            markup.join(arrow.source.span, arrow.target.span)
        elif not BRIDGING.match(label):
            markup.damage.note(line, f"the relation '{label}' is neither coreference nor bridging")


def _add_slots(table: TsvTable, layer: Layer, column: int, slots: Iterator[Slot], markup: Markup) -> None:
    feature, filling = slot_name(layer, column), layer.features[column + 1]
    at = by_address([item for other in table.layers if other.name == filling for item in other.items()])
    for owner, role, address in slots:
        line = owner.rows[0].line
        if not (filler := at.get(numbered(address))):
            markup.damage.note(line, f"the slot '{feature}' points to '{address}', which is no span")
        elif (relation := slot_subtype(feature, role)) is not None:
            markup.add(filler.span, is_mention=False)
            markup.link(owner.span, filler.span, relation, line)
        elif IDENTITY.match(role) or IDENTITY.match(feature) or feature.lower() == "antecedent":
            markup.join(owner.span, filler.span)
        else:
            markup.damage.note(line, f"the slot '{feature}' is neither coreference nor bridging")


def _add_chains(layer: Layer, markup: Markup) -> None:
    """`coref->3-2` marks the second span of chain 3, and says how the third relates to it."""
    chains: dict[str, dict[int, tuple[Span, str, int]]] = defaultdict(dict)
    for row, columns in layer.cells.items():
        for cell in (cell for column in columns for cell in column):
            if link := re.fullmatch(r"(.*)->(\d+)-(\d{1,9})", cell):
                (start, _), _, line = chains[link[2]].get(int(link[3]), ((row.word, 0), "", row.line))
                chains[link[2]][int(link[3])] = (start, row.word + 1), unescape(link[1]), line
    for name, chain in chains.items():
        members = [chain[place] for place in sorted(chain)]
        entity = 0  # the place of its first span; a bridging link within a chain leads on to another entity
        for place, (span, label, line) in enumerate(members):
            markup.add(span)
            if (bridging := BRIDGING.match(label)) and place + 1 < len(members):
                markup.link(members[place + 1][0], span, bridging[1], line)
            is_alone = entity == place and (bridging or place + 1 == len(members))
            if not is_alone:
                markup.add_to_chain(span, (layer.name, name, entity), line)
            entity = place + 1 if bridging else entity


def _document(name: str, table: TsvTable) -> Document:
    """Offsets count UTF-16 units, so they serve only to measure the gaps, which hold nothing but white space."""
    sentences = [row.address.partition("-")[0] for row in table.words]
    words = unparsed_words([unescape(row.text) or "_" for row in table.words], sentences)
    pieces, length, end = [], 0, 0
    for word, row in enumerate(table.words):
        gap = min(max(row.offsets[0] - end, 0), MAX_GAP)
        pieces += [("\n" if gap > 1 and sentences[word] != sentences[word - 1] else " ") * gap, words.form[word]]
        words.start_char.append(length + gap)
        length, end = length + gap + len(words.form[word]), row.offsets[1]
        words.end_char.append(length)
    return Document(name, "".join(pieces), words=words)
