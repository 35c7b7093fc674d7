"""Measures the speed targets as ratios in one run, and prints them as Markdown. It needs Linux and a quiet machine.

    python tests/benchmarks/speed.py DATA [--lang en de] [--rows parsed text ...] [--scale 0.1]

Parsed input is compared with `conllu.parse` on the same files, and plain text with spaCy's pipeline; both run on one
core. English is GUMBridge train and LitBank's novels. German is DIRNDL train, as CoNLL-U and repeated to the same
size, and Wikipedia. The targets are for the clock; on a busy machine, the ratio of processor times says more.
"""

import argparse
import json
import lzma
import os
import shutil
import subprocess
import sys
import time
from contextlib import chdir, contextmanager
from functools import cache, cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

import psutil

from rulebridge.core.files import cache_folder

RULEBRIDGE = (sys.executable, "-m", "rulebridge")
OPENER = build_opener(ProxyHandler({}))
COPIES = 6  # of the corpus, for a million words
TEXT_WORDS, NOVEL_WORDS, ARTICLE_WORDS = 100_000, 300_000, 1000
THREE_SENTENCES = {
    "en": "We rented a cottage for {} days. The kitchen was tiny. The owner had left us a cake.",
    "de": "Wir mieteten für {} Tage eine Hütte. Die Küche war winzig. Der Besitzer hatte uns einen Kuchen gebacken.",
}
EDITED_RULES = """
extends: {rules}
precedence:
  - rule: edited
    anaphor: [determiner is definite, head in building_parts]
    antecedent: {{where: [sentence_distance <= {window}], prefer: [closest]}}
  - inherited
"""

# Programs that are timed, each in a process of its own.
CONLLU = """
import conllu, pathlib, sys
for file in sorted(pathlib.Path(sys.argv[1]).rglob("*.conllu")):
    conllu.parse(file.read_text(encoding="utf-8"))
"""
TEXTS = """
import json, sys
language, model, rules, path = sys.argv[1:]
texts = [json.loads(line)["text"] for line in open(path, encoding="utf-8")]
"""
SPACY = f"""{TEXTS}
import spacy
nlp = spacy.load(model)
paragraphs = texts[0].split("\\n\\n")  # spaCy refuses a whole novel
for doc in nlp.pipe(paragraphs if len(texts) == 1 else texts, batch_size=16): pass
"""
API = f"""{TEXTS}
import rulebridge
with rulebridge.cache.caching(False):
    for links in rulebridge.Resolver(rules, language).pipe(texts): pass
"""
COMPONENT = f"""{TEXTS}
import rulebridge, spacy
nlp = spacy.load(model)
nlp.add_pipe("rulebridge", config=dict(rules=rules))
with rulebridge.cache.caching(False):
    for doc in nlp.pipe(texts, batch_size=16): pass
"""
WARM = """
import json, rulebridge, spacy, statistics, sys, time
language, model, rules, text = sys.argv[1:]
calls, costs = [rulebridge.Resolver(rules, language).resolve, spacy.load(model)], [[], []]
for number in range(2, 200):  # a new text each time, so that the cache cannot answer
    for call, cost in zip(calls, costs):
        start = time.perf_counter(), time.process_time()
        call(text.format(number))
        cost.append((time.perf_counter() - start[0], time.process_time() - start[1]))
print(json.dumps([list(map(statistics.median, zip(*cost))) for cost in costs]))
"""
SPACY_MODEL = """
import sys
from rulebridge.core.language import find_language
from rulebridge.syntax.spacy_models import source_of
print(source_of(find_language(sys.argv[1])))
"""


class Cost(NamedTuple):
    clock: float
    processor: float  # with that of the worker processes
    megabytes: float = 0  # the peak of the largest process


def on_cores(cores):
    """Arguments for `Popen` that confine a process to this many cores."""
    return {"preexec_fn": partial(os.sched_setaffinity, 0, sorted(os.sched_getaffinity(0))[:cores])}


@cache
def measure(*command, cores=1):
    """A command is measured once, however many rows need it."""
    start = time.perf_counter()
    with TemporaryFile("w+") as errors:
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors, **on_cores(cores))
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read()}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def python(code, *arguments, cores=1):
    return measure(sys.executable, "-c", code, *arguments, cores=cores)


def output_of(code, *arguments):
    return subprocess.check_output([sys.executable, "-c", code, *arguments], text=True, **on_cores(2)).strip()


@contextmanager
def running(*arguments):
    with subprocess.Popen([*RULEBRIDGE, *map(str, arguments)], stdout=subprocess.PIPE, text=True, **on_cores(2)) as it:
        try:
            yield it
        finally:
            it.terminate()


def fetch(address):
    return OPENER.open(address).read()


def first_page(*arguments):
    """From starting `serve` until it has sent the report."""
    start = time.perf_counter()
    with running("serve", *arguments, "--port", 0) as server:
        fetch(server.stdout.readline().split()[-1])
        process = psutil.Process(server.pid)
        return Cost(time.perf_counter() - start, sum(process.cpu_times()[:2]), process.memory_info().rss / 2**20)


def save_rule(rules, window):
    Path("edited.yaml").write_text(EDITED_RULES.format(rules=rules, window=window))


def cost_of_edit(rules, process, wait):
    """What a running process spends from an edit until `wait` returns: the median of three edits."""
    costs = []
    for window in (2, 3, 4):
        clock, processor = time.perf_counter(), sum(psutil.Process(process.pid).cpu_times()[:2])
        save_rule(rules, window)
        wait()
        costs.append(Cost(time.perf_counter() - clock, sum(psutil.Process(process.pid).cpu_times()[:2]) - processor))
    return sorted(costs)[1]


def row(work, ours, baseline, target=None, megabytes=None):
    ratio = ours.clock / baseline.clock
    is_met = ratio <= (target or 0) and ours.megabytes <= (megabytes or ours.megabytes)
    goal = f"{target}, in {megabytes:.0f} MB" if megabytes else str(target or "")
    figures = f"{ours.clock:.3g}", f"{baseline.clock:.3g}", f"{ratio:.2f}", f"{ours.processor / baseline.processor:.2f}"
    memory = f"{ours.megabytes:.0f}" if ours.megabytes else ""
    return work, *figures, memory, goal, ("met" if is_met else "missed") if target else ""


class Benchmark:
    """The input in one language, and a method for each group of rows."""

    def __init__(self, data, language, scale, rules):
        self.data, self.language, self.scale, self.rules = data, language, scale, rules

    @cached_property
    def gold(self):
        """The train split and the dev split."""
        names = (
            ("gumbridge/train", "gumbridge/dev")
            if self.language == "en"
            else ("dirndl/train.conll", "dirndl/dev.conll")
        )
        return [self.data / name for name in names]

    @cached_property
    def corpus(self):
        """About 170,000 parsed words."""
        if self.language == "en":
            return self.gold[0]
        measure(*RULEBRIDGE, "convert", self.gold[0], "--out", "corpus/0.conllu")
        for number in range(1, 6):
            shutil.copy("corpus/0.conllu", f"corpus/{number}.conllu")
        return Path("corpus").absolute()

    @cached_property
    def million(self):
        for number in range(max(round(COPIES * self.scale), 1)):
            shutil.copytree(self.corpus, f"million/{number}")
        return Path("million").absolute()

    @cached_property
    def spacy_model(self):
        return output_of(SPACY_MODEL, self.language)

    def prose(self, words, each=None):
        """A JSONL file of `words` words times the scale: one text, or texts of `each` words."""
        words, texts, length = round(words * self.scale), [[]], 0
        with lzma.open(
            self.data / "text" / {"en": "en-novels.jsonl.xz", "de": "de-wikipedia.jsonl.xz"}[self.language]
        ) as file:
            for paragraph in (part for line in file for part in json.loads(line)["text"].split("\n\n")):
                if length >= words:
                    break
                if each and length >= each * len(texts):
                    texts.append([])
                texts[-1].append(paragraph)
                length += len(paragraph.split())
        path = Path(f"prose-{words}-{each}.jsonl").absolute()
        path.write_text("".join(json.dumps({"text": "\n\n".join(text)}) + "\n" for text in texts))
        return path

    def run(self, path, rules, cores):
        options = "--lang", self.language, "--rules", rules, "--no-cache", "--no-report", "--out", "out"
        return measure(*RULEBRIDGE, "run", path, *options, cores=cores)

    def program(self, code, path, rules="", cores=1):
        return python(code, self.language, self.spacy_model, rules, path, cores=cores)

    def parsed(self):
        baseline, work = python(CONLLU, self.million), "A million parsed words"
        yield row(f"{work}, `symbolic`, one core", self.run(self.million, "symbolic", 1), baseline, 0.9, 300)
        yield row(f"{work}, `symbolic`, two cores", self.run(self.million, "symbolic", 2), baseline, 0.6)
        yield row(f"{work}, `fast`, one core", self.run(self.million, "fast", 1), baseline)
        yield row(f"{work}, `fast`, two cores", self.run(self.million, "fast", 2), baseline, 1.3)

    def _articles(self, rules, cores, target, megabytes=None):
        path, work = (
            self.prose(TEXT_WORDS, ARTICLE_WORDS),
            f"Plain text, `{rules}`, {['one core', 'two cores'][cores - 1]}",
        )
        limits = self.program(SPACY, path), target, megabytes
        yield row(f"{work}, command line", self.run(path, rules, cores), *limits)
        yield row(f"{work}, API", self.program(API, path, rules, cores), *limits)
        yield row(f"{work}, component", self.program(COMPONENT, path, rules, cores), *limits)

    def text(self):
        yield from self._articles("default", 1, 2.6)
        yield from self._articles("default", 2, 1.5)

    def best(self):
        yield from self._articles("best", 2, 15, 4096)

    def novel(self):
        path = self.prose(NOVEL_WORDS)
        yield row("A novel, `best`, two cores", self.run(path, "best", 2), self.program(SPACY, path), 15, 4096)

    def edit(self):
        baseline = python(CONLLU, self.corpus)
        for rules in self.rules:
            yield row(f"A rule edit under `--watch`, `{rules}`", self._watched(rules), baseline, 0.25)
            yield row(f"A rule edit under `serve`, `{rules}`", self._served(rules), baseline, 0.25)

    def _watched(self, rules):
        """From saving the rule until the folder is written."""

        def wait():
            next(line for line in watch.stdout if line.startswith("Watching"))

        save_rule(rules, 1)
        with running("run", *self._edited_run(), "--out", "watched", "--watch") as watch:
            wait()
            return cost_of_edit(rules, watch, wait)

    def _served(self, rules):
        """From saving the rule until the server has told the page which links were gained and lost."""

        def wait():
            state = json.loads(fetch(address))
            assert state["changes"] and not state["errors"], state

        save_rule(rules, 1)
        with running("serve", *self._edited_run(), "--port", 0) as server:
            address = server.stdout.readline().split()[-1].replace("/?", "/state?")
            fetch(address)
            return cost_of_edit(rules, server, wait)

    def _edited_run(self):
        return self.corpus, "--lang", self.language, "--rules", "edited.yaml"

    def warm(self):
        costs = json.loads(output_of(WARM, self.language, self.spacy_model, "default", THREE_SENTENCES[self.language]))
        yield row("A warm `resolve` of three sentences, `default`", Cost(*costs[0]), Cost(*costs[1]), 3)

    def growth(self):
        """The baseline is a tenth of the input."""
        few, many = (self.run(self.prose(NOVEL_WORDS * share, ARTICLE_WORDS), "default", 1) for share in (0.1, 1))
        yield row("Ten times the documents, `default`", many, few, 12, 1.2 * few.megabytes)
        short, long = (self.run(self.prose(NOVEL_WORDS * share), "default", 1) for share in (0.1, 1))
        yield row("Ten times the length, `default`", long, short, 12)

    def start(self):
        baseline = python("import numpy")
        yield row("`--help`, against `import numpy`", measure(*RULEBRIDGE, "--help"), baseline)
        sample = measure(*RULEBRIDGE, "run", "--lang", self.language, "--out", "sample", cores=2)
        yield row("`run` on the sample, against `import numpy`", sample, baseline)

    def commands(self):
        """The other commands on the dev split and on the train split, against a run with `symbolic`."""
        word = {"en": "people", "de": "Regierung"}[self.language]
        for size, gold in ("dev", self.gold[1]), ("train", self.gold[0]):
            baseline = measure(*RULEBRIDGE, "run", gold, "--rules", "symbolic", "--out", f"a-{size}", cores=2)
            yield row(f"`serve` on {size}, against `run`", first_page(gold, "--rules", "symbolic"), baseline)
            measure(*RULEBRIDGE, "run", gold, "--rules", "hou2014", "--out", f"b-{size}", cores=2)
            for command in [
                ("compare", f"a-{size}", f"b-{size}"),
                ("convert", gold, "--to", "webanno", "--out", f"converted-{size}"),
                ("explain", word, gold, "--rules", "symbolic"),
                ("lexicon", "count", gold, "--lang", self.language, "--lexicons", f"counted-{size}"),
                ("tune", gold, "--rules", "symbolic", "--out", f"tuned-{size}.yaml"),
                ("propose", gold, "--rules", "symbolic", "--out", f"proposed-{size}"),
                ("train", "boosted-small", gold, "--out", f"trained-{size}"),
            ]:
                yield row(f"`{command[0]}` on {size}, against `run`", measure(*RULEBRIDGE, *command, cores=2), baseline)


ROWS = ("parsed", "text", "edit", "warm", "growth", "start", "commands", "best", "novel")
HEADINGS = ("", "Work", "Seconds", "Baseline", "Ratio", "By processor time", "MB", "Target", "")


def prepare(scratch):
    """An empty cache that has only spaCy's models, no limit on threads, and compiled modules as after an install."""
    (models := cache_folder() / "spacy").mkdir(parents=True, exist_ok=True)
    Path(scratch, "spacy").symlink_to(models)
    os.environ |= {"RULEBRIDGE_CACHE": scratch, "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode", "PYTHONUNBUFFERED": "1"}
    for name in ("PYTHONDONTWRITEBYTECODE", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.pop(name, None)
    Path(scratch, "a.txt").write_text(THREE_SENTENCES["en"].format(2))
    python("import conllu, joblib.externals.loky, lightgbm, psutil, rulebridge.cli.watch, rulebridge.component")
    measure(*RULEBRIDGE, "run", f"{scratch}/a.txt", "--out", f"{scratch}/warm-up")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with gumbridge/, dirndl/ and text/")
    parser.add_argument("--lang", nargs="+", choices=["en", "de"], default=["en", "de"])
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS, help="best and novel take longest")
    parser.add_argument("--rules", nargs="+", default=["symbolic", "fast", "default"], help="the rule sets for edit")
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual sizes")
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    benchmarks = [Benchmark(data, language, arguments.scale, arguments.rules) for language in arguments.lang]
    with TemporaryDirectory() as scratch:
        prepare(scratch)
        print(f"| {' | '.join(HEADINGS)} |\n|{'---|' * len(HEADINGS)}")
        for name in arguments.rows:
            for benchmark in benchmarks:
                (folder := Path(scratch, benchmark.language)).mkdir(exist_ok=True)
                with chdir(folder):
                    for cells in getattr(benchmark, name)():
                        print(f"| {benchmark.language} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
