"""Parsing XML that a stranger may have sent: nothing is fetched, and entities cannot blow up."""

from pathlib import Path
from typing import TYPE_CHECKING

from rulebridge.core.errors import Place, RulebridgeError

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

PROLOG = r"(?s)(?:\s|<\?.*?\?>|<!--.*?-->)*+"  # what may stand before the first element, as a pattern


def parse_xml(data: bytes, path: Path) -> "Element":
    from lxml import etree

    try:
        return etree.fromstring(data.lstrip(), etree.XMLParser(remove_comments=True, remove_pis=True))
    except etree.XMLSyntaxError as error:
        raise RulebridgeError(f"this is not well-formed XML: {error.msg}", Place(path, error.lineno)) from None


def local_name(element: "Element") -> str:
    """The tag without its namespace."""
    return str(element.tag).rpartition("}")[2]
