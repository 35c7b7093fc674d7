import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from toy import load

from rulebridge.core.files import SHIPPED
from rulebridge.features import all_features
from rulebridge.workbench.reference import entries
from rulebridge.workbench.workspace import STARTER

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(("format", "file"), [("markdown", "features.md"), ("schema", "schema.json")])
def test_the_generated_docs_are_current(cli, format, file):
    is_current = cli("features", "--format", format).out == (DOCS / file).read_text(encoding="utf-8")
    assert is_current, f"run: rulebridge features --format {format} > docs/{file}"


def test_search_by_name_description_or_a_near_spelling(cli):
    assert cli("features", "head").out.startswith("head  (mention, word; form)")
    assert "has_pp_modifier" in cli("features", "Genitive follows").out
    assert "Values: definite, indefinite" in cli("features", "determinr").out
    assert cli("features", "zzzz").status == 1


def test_every_feature_is_described_and_its_usage_is_a_valid_line(write):
    listed = entries(all_features().values())
    lines = "".join(f"    - {entry.usage}\n" for entry in listed)
    (rule,) = load(f"rule: r\nantecedent:\n  where:\n{lines}").precedence
    assert len(rule.antecedent.where) == len(listed) and all(entry.about for entry in listed)


@pytest.fixture
def validator(cli):
    schema = json.loads(cli("features", "--format", "schema").out)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def test_the_schema_accepts_all_that_ships(validator):
    paths = [*(SHIPPED / "rules").glob("*/*.yaml"), *STARTER.glob("*.yaml")]
    assert paths and [path.name for path in paths if not validator.is_valid(yaml.safe_load(path.read_bytes()))] == []


@pytest.mark.parametrize("slip", ["anafor: [is_name]", "anaphor: [haed is roof]", "anaphor: [modifer: [is_name]]"])
def test_the_schema_marks_slips(validator, slip):
    assert not validator.is_valid(yaml.safe_load(f"rule: r\nantecedent: none\n{slip}"))
