"""Times every reader on one document and on one ten times as long, against `conllu.parse` on the same words.

    python tests/benchmarks/readers.py DATA [--words 100000] [--formats ua pdf ...]

The document is GUMBridge train's, joined. A reader whose time grows more than about twelve times has a fault.
"""

import argparse
import csv
import gc
import json
import sys
import textwrap
import time
from collections import defaultdict
from dataclasses import replace
from html import escape
from io import BytesIO, StringIO
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import conllu
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from rulebridge.core.document import ROOT, Document, Mention, Words
from rulebridge.formats import FORMATS, input_files, read_file
from rulebridge.formats.writing import Annotation, Bridge

sys.path.append(str(Path(__file__).parents[1]))
from toy import pdf


def joined(readings, size):
    """One annotated document of at least `size` words."""
    text, words, mentions, bridges = "", Words(), [], []
    for reading in readings:
        document, first, entity = reading.document, len(words), len(mentions)
        characters = {name: [n + len(text) for n in vars(document.words)[name]] for name in ("start_char", "end_char")}
        words.extend(replace(document.words, **characters))
        text += document.text + "\n\n"
        for start, end, head, number, kind in document.mentions:
            mentions.append(Mention(start + first, end + first, head + first, number + entity, kind))
        for link in Annotation.of_reading(reading).bridges:
            bridges.append(Bridge(*((start + first, end + first) for start, end in link[:2])))
        if len(words) >= size:
            break
    return Annotation(Document("joined", text, "en", words, True, mentions, True), bridges, is_predicted=False)


class Files:
    """A method for each format gives the document's files, by name. The first is the one to read."""

    def __init__(self, annotation):
        self.annotation, self.document, self.words = annotation, annotation.document, annotation.document.words
        self.paragraphs = [" ".join(each.split()) for each in self.document.text.split("\n\n") if each.strip()]
        self.lines = [line for paragraph in self.paragraphs for line in textwrap.wrap(paragraph, 80)]
        self.sentences = [list(group) for _, group in groupby(range(len(self.words)), self.words.sentence.__getitem__)]
        self.number = {mention[:2]: number for number, mention in enumerate(self.document.mentions)}
        self.links = [link[:2] for link in annotation.bridges if {*link[:2]} <= self.number.keys()]
        self.chains = defaultdict(list)
        for mention in self.document.mentions:
            self.chains[mention.entity].append(mention[:2])

    def of(self, name):
        if hasattr(self, name):
            return getattr(self, name)()
        return {f"a{FORMATS[name].suffixes[0]}": FORMATS[name].write([self.annotation], None)}

    def _elements(self, template):
        return "\n".join(template.format(escape(paragraph)) for paragraph in self.paragraphs)

    def text(self):
        return {"a.txt": self.document.text}

    def markdown(self):
        return {"a.md": self.document.text}

    def html(self):
        return {"a.html": f"<html><body>{self._elements('<p>{}</p>')}</body></html>"}

    def tei(self):
        return {"a.xml": f"<TEI><text><body>{self._elements('<p>{}</p>')}</body></text></TEI>"}

    def office(self):
        with ZipFile(data := BytesIO(), "w") as archive:
            body = self._elements("<p><r><t>{}</t></r></p>")
            archive.writestr("word/document.xml", f'<document xmlns="word"><body>{body}</body></document>')
        return {"a.docx": data.getvalue()}

    def pdf(self):
        lines = ["".join(c for c in line if c.isascii() and c not in "()\\") for line in self.lines]
        pages = (lines[first : first + 45] for first in range(0, len(lines), 45))
        return {"a.pdf": pdf(*([(700 - 13 * row, 11, line) for row, line in enumerate(page)] for page in pages))}

    def subtitles(self):
        return {"a.srt": "".join(f"1\n00:00:01,000 --> 00:00:02,000\n{line}\n\n" for line in self.lines)}

    def csv(self):
        csv.writer(table := StringIO()).writerows([["id", "text"], *enumerate(self.paragraphs)])
        return {"a.csv": table.getvalue()}

    def docbin(self):
        words = self.words
        heads = [word if head == ROOT else head for word, head in enumerate(words.head)]
        doc = Doc(Vocab(), words.form, pos=words.pos, lemmas=words.lemma, heads=heads, deps=words.relation)
        return {"a.spacy": DocBin(docs=[doc]).to_bytes()}

    def conll2012(self):
        brackets = defaultdict(list)
        for start, end, _, entity, _ in self.document.mentions:
            brackets[start].append(f"({entity}" + ")" * (end == start + 1))
            brackets[end - 1] += [f"{entity})"] * (end > start + 1)
        rows = (
            "".join(f"a\t0\t{n}\t{self.words.form[word]}\t{'|'.join(brackets[word]) or '-'}\n" for n, word in numbered)
            for numbered in map(enumerate, self.sentences)
        )
        return {"a.conll": "#begin document (a)\n" + "\n".join(rows) + "#end document\n"}

    def jsonlines(self):
        def inclusive(groups):
            return [[(start, end - 1) for start, end in group] for group in groups]

        sentences = [[self.words.form[word] for word in sentence] for sentence in self.sentences]
        spans = {"clusters": inclusive(self.chains.values()), "bridging_pairs": inclusive(self.links)}
        return {"a.jsonlines": json.dumps({"doc_key": "a", "sentences": sentences, **spans})}

    def brat(self):
        characters = ((n, *self.document.phrase(*span)[2:4]) for span, n in self.number.items())
        lines = [f"T{n}\tobject {start} {end}" for n, start, end in characters]
        lines += [f"R1\tBridging Arg1:T{self.number[one]} Arg2:T{self.number[other]}" for one, other in self.links]
        chains = (chain for chain in self.chains.values() if len(chain) > 1)
        lines += ["*\tCoreference " + " ".join(f"T{self.number[span]}" for span in chain) for chain in chains]
        return {"a.ann": "\n".join(lines), "a.txt": self.document.text}

    def mmax(self):
        words = "\n".join(f'<word id="w{n}">{escape(form)}</word>' for n, form in enumerate(self.words.form))
        pointers = {anaphor: f'bridging="m{self.number[antecedent]}"' for anaphor, antecedent in self.links}
        markables = "\n".join(
            f'<markable id="m{n}" span="w{start}..w{end - 1}" coref_set="{entity}" {pointers.get((start, end), "")}/>'
            for n, (start, end, _, entity, _) in enumerate(self.document.mentions)
        )
        return {
            "a.mmax": "<mmax_project><words>a.xml</words></mmax_project>",
            "Basedata/a.xml": f"<words>{words}</words>",
            "markables/a_entity_level.xml": f"<markables>{markables}</markables>",
        }


def seconds(work):
    """The best of three, so that imports do not count."""
    times = []
    gc.freeze()  # else each search for garbage would walk through the benchmark's own data
    for _ in range(3):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def reading_time(files):
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            (path := Path(folder, name)).parent.mkdir(exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return seconds(lambda: list(read_file(Path(folder, next(iter(files))), "en")))


def main():
    names = [name for name in FORMATS if name not in ("dirndl", "judgements")]  # English has neither
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with gumbridge/")
    parser.add_argument("--words", type=int, default=100_000, help="of the longer document")
    parser.add_argument("--formats", nargs="+", choices=names, default=names)
    arguments = parser.parse_args()
    readings = [each for file in input_files([arguments.data / "gumbridge/train"]) for each in read_file(file)]
    short, long = (Files(joined(readings, size)) for size in (arguments.words // 10, arguments.words))
    [text] = long.of("conllu").values()
    baseline = seconds(lambda: conllu.parse(text))
    print("| Format | Seconds | Against `conllu.parse` | Growth for ten times the words |\n|---|---|---|---|")
    for name in arguments.formats:
        little, much = (reading_time(files.of(name)) for files in (short, long))
        growth = 10 * much / len(long.words) / (little / len(short.words))
        print(f"| {name} | {much:.3f} | {much / baseline:.2f} | {growth:.1f} |", flush=True)


if __name__ == "__main__":
    main()
