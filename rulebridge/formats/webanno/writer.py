"""Writing WebAnno TSV, for correction in INCEpTION. A new file has GUM's two layers; a project's file keeps its own."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, pairwise
from pathlib import Path

from rulebridge.core.document import Span
from rulebridge.formats.format import Source
from rulebridge.formats.markup import BRIDGING
from rulebridge.formats.webanno import reader
from rulebridge.formats.webanno.reader import REFERENT, STATUS_FEATURES, TYPE_FEATURES
from rulebridge.formats.webanno.table import (
    CHAINS,
    RELATIONS,
    SPANS,
    Arrow,
    Layer,
    LayerSpan,
    Row,
    Slot,
    TsvTable,
    escape,
    numbered,
)
from rulebridge.formats.writing import Annotation, sentences

COREF = "webanno.custom.Coref"


def _unannotated(annotations: Sequence[Annotation]) -> str:
    """A file holds one document, and its offsets count UTF-16 units."""
    lines, end = ["#FORMAT=WebAnno TSV 3.3", ""], 0
    for number, tokens in enumerate(sentences(annotations[0].document), 1):
        text = tokens[0].text + "".join(" " * _units(token.gap) + token.text for token in tokens[1:])
        lines += ["", "#Text=" + text.replace("\\", "\\\\")]
        for place, token in enumerate(tokens, 1):
            start = end + _units(token.gap)
            end = start + _units(token.text)
            lines.append(f"{number}-{place}\t{start}-{end}\t{escape(token.text)}\t")
    return "\n".join(lines) + "\n"


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def write(annotations: Sequence[Annotation], original: Source | None) -> str:
    [annotation] = annotations
    table = TsvTable(original.text, original.path) if original else None
    if not table or _has_links_in_chains(table):  # gold links that hold a chain together cannot be taken out
        table = TsvTable(_unannotated(annotations), Path())
    slots = [(layer, column) for layer in reader.mention_layers(table) for column in layer.slot_columns]
    slot = next((each for each in slots if _takes_bridging(*each)), None)
    spans, relations = (slot[0], None) if slot else _own_layers(table)
    items = {layer: layer.items() for layer in reader.mention_layers(table)}
    arrows = {layer: list(layer.arrows(items[base])) for base in items for layer in reader.relation_layers(table, base)}
    kept = {layer: [a for a in found if reader.subtype(layer, a) is None] for layer, found in arrows.items()}
    filled = {each: _other_slots(*each, items[each[0]]) for each in slots}

    at = {item.span: item for item in reversed(items[spans])}
    new = _add_spans(table, spans, items[spans], at, annotation)
    step = -1 if relations and reader.points_forward(relations, arrows[relations]) else 1
    for bridge in annotation.bridges:
        anaphor, antecedent = at[bridge.anaphor], at[bridge.antecedent]
        if slot:
            filled[slot].append(Slot(anaphor, bridge.relation, _address(antecedent)))
        elif relations:
            source, target = (anaphor, antecedent)[::step]
            kept[relations].append(_arrow(relations, source, target, _label(relations, bridge.relation)))
    if chains := next(filter(_takes_chains, reader.relation_layers(table, spans)), None):
        kept[chains] += [_arrow(chains, at[one], at[other], "coref") for one, other in _chain_links(annotation, new)]
    for layer, found in kept.items():
        _set_arrows(layer, found)
    for (layer, column), own in filled.items():
        _set_slots(layer, column, own)
    return table.text(annotation.remark)


def _takes_bridging(layer: Layer, column: int) -> bool:
    """Whether a slot feature is named for bridging, and points to spans of its own layer."""
    return (
        reader.slot_subtype(reader.slot_name(layer, column), "") is not None
        and layer.features[column + 1] == layer.name
    )


def _other_slots(layer: Layer, column: int, items: list[LayerSpan]) -> list[Slot]:
    feature = reader.slot_name(layer, column)
    return [slot for slot in layer.slots(column, items) if reader.slot_subtype(feature, slot.role) is None]


def _address(item: LayerSpan) -> str:
    return item.rows[0].address + f"[{item.number}]" * bool(item.number)


def _set_slots(layer: Layer, column: int, slots: list[Slot]) -> None:
    """Each span on a row has an entry in both columns, in the order in which the row stacks its spans."""
    by_span = defaultdict[tuple[Row, int], list[Slot]](list)
    for slot in slots:
        for row in slot.owner.rows:
            by_span[row, slot.owner.number].append(slot)
    for row, columns in layer.cells.items():
        stack = [(number, by_span[row, number]) for _, number in map(numbered, columns[0])]
        roles = [(";".join(escape(slot.role) or "*" for slot in own) or "*", number) for number, own in stack]
        columns[column] = [role + f"[{number}]" * bool(number) for role, number in roles]
        columns[column + 1] = [";".join(slot.address for slot in own) or "*" for _, own in stack]


def _has_links_in_chains(table: TsvTable) -> bool:
    rows = (row for layer in table.layers if layer.kind == CHAINS for row in layer.cells.values())
    return any(BRIDGING.match(cell) for row in rows for column in row for cell in column)


def _own_layers(table: TsvTable) -> tuple[Layer, Layer]:
    """The layer of spans and the layer of relations that take our annotation; they are made if need be."""
    pairs = [(base, layer) for base in reader.mention_layers(table) for layer in reader.relation_layers(table, base)]
    labelled = (pair for pair in pairs if _takes_chains(pair[1]) or reader.is_for_bridging(pair[1]))
    if best := max(labelled, key=lambda pair: reader.is_for_bridging(pair[1]), default=None):
        return best
    spans = next(iter(reader.mention_layers(table)), None) or Layer(SPANS, REFERENT, ["entity", "infstat"])
    if spans not in table.layers:
        table.layers.insert(sum(layer.kind == SPANS for layer in table.layers), spans)
    name = COREF + "Link" * any(layer.name == COREF for layer in table.layers)
    table.layers.append(Layer(RELATIONS, name, ["type", f"BT_{spans.name}"]))
    return spans, table.layers[-1]


def _add_spans(
    table: TsvTable, layer: Layer, items: list[LayerSpan], at: dict[Span, LayerSpan], annotation: Annotation
) -> set[Span]:
    """Add the markables that are not yet in `at` to it and to the layer, and return them."""
    taken = (item.number for each in table.layers if each.kind != RELATIONS for item in each.items())
    numbers = count(max(taken, default=0) + 1)  # a number names one span in the whole document
    unnumbered = {item.rows[0]: item for item in items if not item.number}
    new = {span: mention for span, mention in annotation.markables().items() if span not in at}
    for span, mention in new.items():
        item = at[span] = LayerSpan(next(numbers), table.words[slice(*span)])
        values = dict.fromkeys(TYPE_FEATURES, mention.type)
        values |= dict.fromkeys(STATUS_FEATURES, annotation.status.get(span, ""))
        for row in item.rows:
            columns = layer.cells.setdefault(row, [[] for _ in layer.features])
            if old := unnumbered.pop(row, None):  # stacked spans need numbers
                old.number = next(numbers)
                columns[:] = [[f"{cell}[{old.number}]" for cell in column] for column in columns]
            for feature, column in zip(layer.features, columns, strict=True):
                column.append(f"{escape(values.get(feature.lower(), '')) or '*'}[{item.number}]")
    return set(new)


def _takes_chains(layer: Layer) -> bool:
    return len(layer.features) > 1 and not reader.is_for_bridging(layer)


def _chain_links(annotation: Annotation, new: set[Span]) -> list[tuple[Span, Span]]:
    """From each mention to the one before it in its chain, where either is new."""
    by_entity = sorted(annotation.markables().items(), key=lambda pair: pair[1].entity)
    return [
        (later, earlier)
        for (earlier, one), (later, other) in pairwise(by_entity)
        if one.entity == other.entity and (earlier in new or later in new)
    ]


def _arrow(layer: Layer, source: LayerSpan, target: LayerSpan, label: str) -> Arrow:
    """The label goes into the layer's first feature, if it has any."""
    values = [label, *["*"] * len(layer.features)][: len(layer.features) - 1]
    return Arrow(target.rows[0], [*values, ""], source, target)


def _label(layer: Layer, relation: str) -> str:
    if reader.is_for_bridging(layer):
        return escape(relation) or "*"
    return f"bridge:{escape(relation)}" if relation else "bridge"


def _set_arrows(layer: Layer, arrows: list[Arrow]) -> None:
    layer.cells.clear()
    for arrow in arrows:
        *values, address = arrow.values
        if (source := arrow.source) and (target := arrow.target):
            numbers = f"[{source.number}_{target.number}]" if source.number or target.number else ""
            address = source.rows[0].address + numbers
        columns = layer.cells.setdefault(arrow.row, [[] for _ in layer.features])
        for column, value in zip(columns, [*values, address], strict=True):
            column.append(value)
