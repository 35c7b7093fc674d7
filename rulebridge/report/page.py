"""Filling the templates."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rulebridge.core.display import NOTES, counted
from rulebridge.core.files import read_text
from rulebridge.core.language import known_language
from rulebridge.evaluation.intervals import wilson
from rulebridge.evaluation.judgements import Judgements
from rulebridge.evaluation.scores import Tally, percent
from rulebridge.report import Report
from rulebridge.report.contexts import LONGEST, as_json
from rulebridge.report.tables import Page

HERE = Path(__file__).parent
SCRIPTS = ("dom", "data", "marks", "cards", "lists", "reader", "main")


def render(report: Report, tally: Tally, summary: dict[str, Any], judgements: Judgements | None = None) -> str:
    environment = Environment(
        loader=FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=FileSystemBytecodeCache(),  # compiling the templates takes longer than filling them
    )
    environment.globals |= {"percent": percent, "wilson": wilson}
    environment.globals |= {"known_language": known_language, "LONGEST": LONGEST, "NOTES": NOTES}
    environment.filters |= {
        "share": lambda value: "–" if value is None else f"{value:.1f}",
        "change": lambda value: "–" if value is None else f"{value:+.1f}".replace("-", "−") if value else "0.0",
        "n": "{:,}".format,
        "of": counted,
    }
    page = Page(report, tally, summary)
    return environment.get_template("page.html").render(
        page=page,
        summary=summary,
        setting=summary["setting"],
        rules=page.rules,
        right=tally.system[1],
        has_gold="resolution" in summary,
        style=Markup(read_text(HERE / "static" / "report.css")),
        script=Markup("\n".join(read_text(HERE / "static" / f"{name}.js") for name in SCRIPTS)),
        data=Markup(as_json(page.data(judgements or Judgements()))),
        documents=Markup(",\n".join(context.json for context in report.contexts)),
    )
