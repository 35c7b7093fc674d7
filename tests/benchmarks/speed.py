"""The speed targets, as ratios of whole processes measured in one run, and the other commands' times, as Markdown.

    python tests/benchmarks/speed.py DATA [--lang en de] [--rows parsed rerun ...] [--scale 0.2]

English is GUMBridge train and LitBank's novels. German is DIRNDL train, as CoNLL-U and repeated to the same size, and
Wikipedia. Each ratio is given for the clock and for processor time; on a busy machine, trust the second. To save time,
the two languages are measured side by side, but for the row of `--jobs`.
"""

import argparse
import json
import lzma
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import chdir
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import psutil

from rulebridge.core.files import cache_folder

RULEBRIDGE = (sys.executable, "-c", "from rulebridge.cli import main; main()")
BARE = ("--no-cache", "--no-report")
COPIES = 6  # of the corpus: a million words
TEXTS, NOVEL = 30_000, {"en": 300_000, "de": 100_000}  # words of raw text
PARSE = """
import conllu, pathlib, sys
for file in sorted(pathlib.Path(sys.argv[1]).rglob("*.conllu")):
    conllu.parse(file.read_text(encoding="utf-8"))
"""
LOAD = """
import json, sys
language, texts = sys.argv[1], [json.loads(line)["text"] for line in open(sys.argv[2], encoding="utf-8")]
"""
SPACY = f"{LOAD}import spacy\nnlp = spacy.load(sys.argv[3])\n"
PIPE = "for doc in nlp.pipe(texts, batch_size=16): pass\n"
UNCACHED = "from rulebridge.core.cache import caching\nwith caching(False):\n    "
COMPONENT = f"{SPACY}nlp.add_pipe('rulebridge')\n{UNCACHED}{PIPE}"
API = f"{LOAD}import rulebridge\n{UNCACHED}rulebridge.Resolver('default', language).resolve_file(sys.argv[2])\n"
MODEL = "import sys; from rulebridge.syntax.spacy_models import source_of; print(source_of(sys.argv[1]))"
WARM_UP = """
import conllu, joblib.externals.loky, lightgbm, rulebridge.cli.watch, rulebridge.runs, spacy, pathlib, sys
rulebridge.runs.Run().write(pathlib.Path(sys.argv[1]))
rulebridge.cli.app(["--help"])
"""
EDITED = """
extends: {rules}
precedence:
  - building-part: {{window: {window}}}
"""


class Cost(NamedTuple):
    clock: float
    processor: float
    megabytes: float = 0


def measure(*command):
    """Processor time includes the worker processes; peak memory is that of the largest process."""
    start = time.perf_counter()
    with TemporaryFile("w+") as errors:
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            errors.seek(0)
            sys.exit(f"{command} failed:\n{errors.read()}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def python(code, *arguments):
    return measure(sys.executable, "-c", code, *arguments)


def rulebridge(*arguments):
    return measure(*RULEBRIDGE, *arguments)


def row(work, ours, baseline, most=None, least=None, note=""):
    """With `least`, the ratio is a speed-up."""
    over, under = (baseline, ours) if least else (ours, baseline)
    clock, processor = over.clock / under.clock, over.processor / under.processor
    target = f"≥ {least}" if least else f"≤ {most}"
    verdict = "met" if (clock >= least if least else clock <= most) else "missed"
    figures = f"{ours.clock:.2f}", f"{baseline.clock:.2f}", f"{clock:.2f}", f"{processor:.2f}"
    return work, *figures, target, verdict, note


class Benchmark:
    """A method for each row of targets."""

    def __init__(self, data, language, scale):
        self.data, self.language, self.scale = data, language, scale
        self.costs, self.rows = {}, {}

    @cached_property
    def gold(self):
        if self.language == "en":
            return self.data / "gumbridge" / "train", self.data / "gumbridge" / "dev"
        return self.data / "dirndl" / "train.conll", self.data / "dirndl" / "dev.conll"

    @cached_property
    def corpus(self):
        """About 170,000 words."""
        if self.language == "en":
            return self.gold[0]
        rulebridge("convert", self.gold[0], "--out", "dirndl.conllu")
        Path("corpus").mkdir()
        for number in range(6):
            shutil.copy("dirndl.conllu", f"corpus/{number}.conllu")
        return Path("corpus")

    @cached_property
    def large(self):
        for number in range(max(round(COPIES * self.scale), 1)):
            shutil.copytree(self.corpus, f"large/{number}")
        return Path("large")

    def prose(self, words, each):
        """Texts of `each` words or a paragraph more, and `words` in all."""
        texts, length = [[]], 0
        with lzma.open(
            self.data / "text" / f"{'en-novels' if self.language == 'en' else 'de-wikipedia'}.jsonl.xz"
        ) as file:
            for paragraph in (part for line in file for part in json.loads(line)["text"].split("\n\n")):
                if length >= words:
                    break
                if length >= each * len(texts):
                    texts.append([])
                texts[-1].append(paragraph)
                length += len(paragraph.split())
        path = Path(f"prose-{words}-{each}.jsonl")
        path.write_text("".join(json.dumps({"text": "\n\n".join(text)}) + "\n" for text in texts))
        return path

    def run(self, path, rules, *options, out="out"):
        """Measured once, however many rows need it."""
        command = "run", path, "--lang", self.language, "--rules", rules, "--out", out, *BARE, *options
        if command not in self.costs:
            self.costs[command] = rulebridge(*command)
        return self.costs[command]

    def parsed(self):
        baseline = python(PARSE, self.large)
        for rules, most in ("symbolic", 1.5), ("default", 3.3):
            cost = self.run(self.large, rules, out=rules)
            words = json.loads(Path(rules, "summary.json").read_bytes())["words"]
            note = f"{words:,} words, {cost.megabytes:.0f} MB"
            yield row(f"Pre-parsed, `{rules}` / `conllu.parse`", cost, baseline, most, note=note)

    def rerun(self):
        baseline = python(PARSE, self.corpus)
        for rules in "symbolic", "default":
            command = "run", self.corpus, "--lang", self.language, "--rules", "edited.yaml", "--out", "rerun"
            Path("edited.yaml").write_text(EDITED.format(rules=rules, window=1))
            yield row(f"Rerun under `--watch`, `{rules}` / `conllu.parse`", self.watched(command, rules), baseline, 1)
            if rules == "default":  # the earlier run, whose model's scores are kept; written rules keep nothing
                rulebridge(*command)
            Path("edited.yaml").write_text(EDITED.format(rules=rules, window=3))
            yield row(f"Rerun as a new process, `{rules}` / `conllu.parse`", rulebridge(*command), baseline, 2)

    def watched(self, command, rules):
        """From saving the rule until the report is written."""
        with subprocess.Popen([*RULEBRIDGE, *map(str, command), "--watch"], stdout=subprocess.PIPE, text=True) as watch:

            def when_idle():
                next(line for line in watch.stdout if line.startswith("Watching"))
                return time.perf_counter(), sum(psutil.Process(watch.pid).cpu_times()[:2])

            before = when_idle()
            Path("edited.yaml").write_text(EDITED.format(rules=rules, window=2))
            after = when_idle()
            watch.send_signal(signal.SIGTERM)
        return Cost(after[0] - before[0], after[1] - before[1])

    def raw(self):
        texts = self.prose(round(TEXTS * self.scale), 1000)
        model = subprocess.check_output([sys.executable, "-c", MODEL, self.language], text=True).strip()
        baseline = python(SPACY + PIPE, self.language, texts, model)
        yield row("Raw text, command line / spaCy", self.run(texts, "default"), baseline, 1.3)
        yield row("Raw text, API / spaCy", python(API, self.language, texts), baseline, 1.3)
        yield row("Raw text, component / spaCy", python(COMPONENT, self.language, texts, model), baseline, 1.3)

    def start(self):
        def heavy(*arguments):
            command = [sys.executable, "-X", "importtime", *RULEBRIDGE[1:], *arguments]
            lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
            return {"spacy", "torch"} & {line.rpartition("|")[2].strip() for line in lines}

        imported = heavy("--help") | heavy("run", "--lang", self.language, "--out", "sample")
        ours, baseline = min(rulebridge("--help") for _ in range(3)), min(python("import numpy") for _ in range(3))
        note = f"it and the sample import {' and '.join(sorted(imported)) or 'neither spaCy nor PyTorch'}"
        yield row("`--help` / `import numpy`", ours, baseline, 2, note=note)

    def documents(self):
        Path("tenth").mkdir()
        documents = (
            part for file in sorted(self.large.rglob("*.conllu")) for part in file.read_text().split("# newdoc")[1:]
        )
        for number, document in enumerate(documents):
            if number % 10 == 0:
                Path(f"tenth/{number}.conllu").write_text(f"# newdoc{document}")
        small, large = self.run(Path("tenth"), "symbolic"), self.run(self.large, "symbolic", out="symbolic")
        yield row(
            "Ten times the documents", large, small, 12, note=f"{large.megabytes:.0f} MB against {small.megabytes:.0f}"
        )

    def length(self):
        sizes = [round(NOVEL[self.language] * self.scale * share) for share in (0.1, 1)]
        short, long = (self.run(self.prose(words, words), "default") for words in sizes)
        yield row(
            "One raw text ten times as long", long, short, 12, note=f"{sizes[1]:,} words, {long.megabytes:.0f} MB"
        )

    def jobs(self):
        one, two = (
            self.run(self.large, "default", out="default"),
            self.run(self.large, "default", "--jobs", 2, out="two"),
        )
        is_same = all(file.read_bytes() == Path("two", file.name).read_bytes() for file in Path("default").iterdir())
        with ThreadPoolExecutor() as threads:
            alone, both = python(PARSE, self.corpus), max(threads.map(python, [PARSE] * 2, [self.corpus] * 2))
        ceiling = f"two unrelated processes reach {2 * alone.clock / both.clock:.2f}"
        note = f"{'identical output' if is_same else 'OTHER OUTPUT'}; {ceiling}"
        yield row("Speed of `--jobs 2` / `--jobs 1`", two, one, least=1.7, note=note)

    def commands(self, size):
        gold, language = self.gold[size == "small"], ("--lang", self.language)
        word = {"en": "people", "de": "Regierung"}[self.language]
        commands = {
            "run": ("run", gold, "--rules", "symbolic", "--out", "a"),
            "run --rules hou2014": ("run", gold, "--rules", "hou2014", "--out", "b"),
            "compare": ("compare", "a", "b"),
            "convert": ("convert", gold, "--to", "webanno", "--out", f"converted-{size}"),
            "explain": ("explain", word, gold),
            "lexicon count": ("lexicon", "count", gold, *language, "--lexicons", f"counted-{size}"),
            "tune": ("tune", gold, "--out", f"tuned-{size}.yaml"),
            "train boosted-small": ("train", "boosted-small", gold, "--out", f"trained-{size}"),
        }
        for name, command in commands.items():
            cost = rulebridge(*command)
            yield (
                f"`{name}`",
                f"{gold.parent.name}/{gold.name}",
                *(f"{value:.1f}" for value in cost[:2]),
                f"{cost[2]:.0f}",
            )


ROWS = ("parsed", "rerun", "raw", "start", "documents", "length", "jobs")
SIZES = ("small", "large")  # of the other commands' input


def measured(scratch, names, benchmark):
    (folder := Path(scratch, benchmark.language)).mkdir(exist_ok=True)
    with chdir(folder):
        for name in names:
            print(benchmark.language, name, file=sys.stderr)
            benchmark.rows[name] = list(benchmark.commands(name) if name in SIZES else getattr(benchmark, name)())
    return benchmark


def show(headings, benchmarks, names):
    rows = [(each.language, *cells) for name in names for each in benchmarks for cells in each.rows.get(name, ())]
    for cells in [headings, ["---"] * len(headings), *rows] if rows else ():
        print(f"| {' | '.join(cells)} |")
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with gumbridge/, dirndl/ and text/")
    parser.add_argument("--lang", nargs="+", choices=["en", "de"], default=["en", "de"])
    parser.add_argument(
        "--rows",
        nargs="+",
        choices=[*ROWS, *SIZES],
        default=[*ROWS, "small"],
        help="small and large time the other commands",
    )
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual sizes")
    arguments = parser.parse_args()
    data, models = arguments.data.resolve(), cache_folder() / "spacy"
    benchmarks = [Benchmark(data, language, arguments.scale) for language in arguments.lang]

    with TemporaryDirectory() as scratch:
        os.environ["RULEBRIDGE_CACHE"] = scratch  # an empty cache, but for spaCy's models
        models.mkdir(parents=True, exist_ok=True)
        Path(scratch, "spacy").symlink_to(models)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # pip compiles what it installs, but not every installer does
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(Path(scratch, "bytecode")))
        python(WARM_UP, Path(scratch, "warm-up"))
        with ProcessPoolExecutor(2) as pool:
            side_by_side = [name for name in arguments.rows if name != "jobs"]
            benchmarks = list(pool.map(partial(measured, scratch, side_by_side), benchmarks))
        for benchmark in benchmarks if "jobs" in arguments.rows else ():
            measured(scratch, ["jobs"], benchmark)
    headings = "", "Work / baseline", "Seconds", "Baseline", "Ratio", "By processor time", "Target", "", ""
    show(headings, benchmarks, ROWS)
    show(("", "Command", "Input", "Seconds", "Processor time", "MB"), benchmarks, SIZES)


if __name__ == "__main__":
    main()
