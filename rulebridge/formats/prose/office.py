"""Word's .docx and LibreOffice's .odt: the body text, with tracked changes accepted and without notes or comments."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from rulebridge.core.files import read_limited
from rulebridge.formats.format import Format, Source
from rulebridge.formats.prose.extraction import Elements, extracted, text_of
from rulebridge.formats.reading import Reading
from rulebridge.formats.xml_files import parse_xml

ZIP = b"PK\3\4"
WORD_NO_TEXT = "del drawing Fallback instrText moveFrom oMath pict pPr rPr softHyphen"
WORD = Elements(
    {"p"}, dict.fromkeys(WORD_NO_TEXT.split(), "") | {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
)
OPEN_NO_TEXT = "annotation automatic-styles frame note table-of-content tracked-changes"
OPEN_DOCUMENT = Elements(
    {"p", "h"}, dict.fromkeys(OPEN_NO_TEXT.split(), "") | {"tab": " ", "s": " ", "line-break": "\n"}
)
ODT_TYPE = b"application/vnd.oasis.opendocument.text"


def read(source: Source) -> Iterator[Reading]:
    try:
        with ZipFile(BytesIO(source.data)) as archive:
            names = archive.namelist()
            bodies = [name for name in names if name in ("word/document.xml", "word/document2.xml")]
            if not bodies and not ("mimetype" in names and archive.open("mimetype").read(100) == ODT_TYPE):
                raise source.error("this is neither a .docx nor an .odt document; if it is an archive, unpack it")
            body = read_limited(archive.open(bodies[0] if bodies else "content.xml"), source.path)
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError):
        raise source.error("this document is damaged, or locked with a password") from None
    root = parse_xml(body, source.path)
    for element in root.iter() if bodies else ():  # in Word's files, only <w:t> holds text
        element.text, element.tail = element.text if str(element.tag).endswith("}t") else "", ""
    return extracted(source.default_id(), text_of(root, WORD if bodies else OPEN_DOCUMENT))


FORMAT = Format("office", (".docx", ".odt"), read, lambda source: source.data.startswith(ZIP), is_annotated=False)
