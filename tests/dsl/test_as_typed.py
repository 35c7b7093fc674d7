"""Rules and lexicons as people save and type them give the same links."""

import re
import unicodedata

import pytest
from toy import links, load

from rulebridge.core.errors import RulebridgeError

TEXT = "[Ein Gebäude]:place hat [ein Schild] . [Die Kellertür] stört [die Straße] ."
RULE = """rule: tür
about: Eine Tür gehört zum Gebäude.
anaphor:
  - head in teile   # eine Liste
  - none of:
    - head is "Straße"
    - modifier:
      - "type is place"
antecedent:
  candidates: mentions
  where:
    - head in [Gebäude, 'Haus']
    - sentence_distance <= 2
    - anaphor.determiner is definite
  prefer:
    - closest
"""
LISTS = {"teile.txt": "# Teile\nDach\nTür\nStraße\n", "teile.yaml": 'words:\n  - Dach, Straße\n  - "Tür"\n'}
WAYS = {
    "as it is": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "blank lines and trailing spaces": lambda text: text.replace("\n", " \t\n\t\n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "tabs": lambda text: re.sub(r"(?m)^( {2})+", lambda found: "\t" * (len(found[0]) // 2), text).encode(),
    "tabs after dashes and colons": lambda text: text.replace("- ", "-\t").replace(": ", ":\t").encode(),
    "upper case": lambda text: text.upper().encode(),
    "title case": lambda text: text.title().encode(),
    "curly quotes": lambda text: re.sub("'(.*?)'", r"‘\1’", re.sub('"(.*?)"', r"“\1”", text)).encode(),
    "German quotes": lambda text: re.sub("'(.*?)'", r"‚\1‘", re.sub('"(.*?)"', r"„\1“", text)).encode(),
    "wrapped": lambda text: text.replace("Gebäude, ", "Gebäude,\n       ").replace("Dach, ", "Dach,\n    ").encode(),
}


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("way", WAYS)
def test_same_link(write, way, name):
    write(f"lexicons/de/{name}", WAYS[way](LISTS[name]))
    (link,) = links(WAYS[way](RULE), TEXT, lang="de")
    assert (link.anaphor.text, link.antecedent.text) == ("Die Kellertür", "Ein Gebäude")


def test_a_rule_set_in_another_letter_case(write):
    rule_set = load("Language: EN\nExtends: Hou2014\nPrecedence: [Inherited, Percentage]\nWithout: [Set-Member]")
    names = [rule.name for rule in rule_set.precedence]
    assert names[-1] == "percentage" and names.count("percentage") == 1 and "set-member" not in names


def test_a_tab_whose_width_decides_the_meaning_is_refused(write):
    with pytest.raises(RulebridgeError, match=r"rules.yaml:6: .*spaces, not tabs"):
        load(b"rule: r\nantecedent: none\nanaphor:\n  - none of:\n    - is_name\n\t- is_given\n")
