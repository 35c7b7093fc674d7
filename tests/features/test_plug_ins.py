"""An installed package adds a feature, as docs/rules.md shows."""

import os
import re
import subprocess
import sys
from pathlib import Path

from toy import conllu

MANUAL = Path(__file__).parents[2] / "docs" / "rules.md"


def test_the_manual_s_plug_in_works_in_a_condition(write):
    write("site/my_features.py", re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1])
    write("site/mine-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    write("site/mine-1.dist-info/entry_points.txt", "[rulebridge.features]\nmine = my_features\n")
    write("in.conllu", conllu("[The booklet] hid [the book] ."))
    command = [sys.executable, "-m", "rulebridge", "find", "is_diminutive", "in.conllu", "--lang", "en"]
    out = subprocess.run(command, env=os.environ | {"PYTHONPATH": "site"}, capture_output=True, check=True).stdout
    assert b"[The booklet]" in out and b"[the book]" not in out
