"""Subtitles in SubRip (.srt) and WebVTT: what is said, as running text, since a sentence may span several cues."""

import re
from collections.abc import Iterator
from html import unescape

from rulebridge.formats.format import Format, Source
from rulebridge.formats.prose.extraction import PARAGRAPH_END, extracted
from rulebridge.formats.reading import Reading

TIME = r"(?:(\d{1,3}):)?(\d\d?):(\d\d?)(?:[,.]\d+)?"
TIMES = re.compile(rf"{TIME} ?--> ?{TIME}")
STYLE = re.compile(r"<[^<>]*>|\{\\[^{}]*\}")
# Sounds, and a new speaker's dash.
NOT_SPOKEN = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)|\([A-Z ]+\)|[♪♫]|^(?:[-–—]|>>) ?")
SPEAKER = re.compile(r"^\s*[A-ZÄÖÜ][A-ZÄÖÜ .]+: ")
CONTINUED = re.compile(r"(\.\.\.|…) (\.\.\.|…) ?")  # a sentence goes on in the next cue
PAUSE = 4  # seconds of silence after a sentence that end a paragraph


def recognises(source: Source) -> object:
    return re.match(rf"\s*(WEBVTT|(\d+\s+)?{TIMES.pattern})", source.opening)


def read(source: Source) -> Iterator[Reading]:
    pieces, last, last_end = list[str](), "", 0
    for start, end, lines in _cues(source.text):
        pieces += [PARAGRAPH_END] * (start - last_end >= PAUSE and last.endswith((".", "!", "?")))
        spoken = [SPEAKER.sub("", NOT_SPOKEN.sub("", unescape(STYLE.sub("", line)).strip())).strip() for line in lines]
        spoken = list(filter(None, spoken))
        is_rolling = spoken[:1] == [last] and start <= last_end  # a caption that repeats the line before
        pieces += spoken[is_rolling:]
        last, last_end = spoken[-1] if spoken else last, end
    return extracted(source.default_id(), CONTINUED.sub(" ", " ".join(pieces)))


def _cues(text: str) -> Iterator[tuple[int, int, list[str]]]:
    """Each cue's start and end in seconds, and its lines. What follows a blank line is a comment or the next number."""
    times = list(TIMES.finditer(text))
    for cue, following in zip(times, [*times[1:], None], strict=False):
        body = text[cue.end() : following.start() if following else None].partition("\n")[2]
        spoken, *rest = re.split(r"\n[ \t]*\n", body)
        lines = spoken.strip().split("\n")
        start, end = (int(h) * 3600 + int(m) * 60 + int(s) for h, m, s in (cue.groups("0")[:3], cue.groups("0")[3:]))
        yield start, end, lines[:-1] if following and not rest and lines[-1].isdecimal() else lines


FORMAT = Format("subtitles", (".srt", ".vtt"), read, recognises, is_annotated=False)
