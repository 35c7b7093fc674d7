"""Fills the templates, and puts the styles, scripts and data into the page."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rulebridge.core.display import NOTES, counted
from rulebridge.core.files import read_text
from rulebridge.evaluation.intervals import wilson
from rulebridge.evaluation.judgements import Judgements
from rulebridge.evaluation.scores import Tally, percent
from rulebridge.report import Report
from rulebridge.report.documents import LONGEST, embedded_json
from rulebridge.report.tables import Page

HERE = Path(__file__).parent
SCRIPTS = (
    *("dom", "data", "relocation", "marks", "corrections", "figures", "cards", "lists"),
    *("reader", "picker", "document", "server", "workbench", "main"),
)


def render(report: Report, tally: Tally, summary: dict[str, Any], judgements: Judgements | None = None) -> str:
    page = Page(report, tally, summary)
    template = _environment().get_template("page.html")
    return template.render(
        page=page,
        summary=summary,
        setting=summary["setting"],
        rules=page.rules,
        right=tally.system[1],
        has_gold="resolution" in summary,
        data=Markup(embedded_json(page.data(judgements or Judgements()))),
        documents=Markup(",\n".join(map(str, report.documents))),
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=FileSystemBytecodeCache(),  # compiling the templates takes longer than filling them
    )
    environment.globals |= {
        "percent": percent,
        "wilson": wilson,
        "LONGEST": LONGEST,
        "NOTES": NOTES,
        "style": Markup(read_text(HERE / "static" / "report.css")),
        "script": Markup("\n".join(read_text(HERE / "static" / f"{name}.js") for name in SCRIPTS)),
    }
    environment.filters |= {
        "share": lambda value: "–" if value is None else f"{value:.1f}",
        "n": "{:,}".format,
        "of": counted,
    }
    return environment
