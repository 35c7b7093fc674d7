"""Small corpora from a bracket notation, so that a test can state its mentions, chains and gold links.

    [a house]h:place  is a mention of the entity h, which is a place;  [The roof]<h  is a gold anaphor that points to h.

A sentence ends with " . ". A mention's head is its last word before any preposition, and "roofs/roof" gives a lemma.
"""

import re
from pathlib import Path
from textwrap import dedent

from rulebridge.dsl import Loader
from rulebridge.engine import resolve
from rulebridge.formats import read_content
from rulebridge.lexicon import Lexicon
from rulebridge.resolver import Resolver

TOKEN = re.compile(r"\[|\](\w*)(?::(\w+))?(?:<(\w+))?|[^\s\[\]]+")
FUNCTION_WORDS = {
    **dict.fromkeys(["the", "a", "an", "this", "das", "die", "der", "ein"], ("DET", "det")),
    **dict.fromkeys(["in", "of", "near"], ("ADP", "case")),
    ".": ("PUNCT", "punct"),
}
PRONOUNS = ("we", "it", "she", "they")


def conllu(*texts, **named):
    documents = {f"doc{number}": text for number, text in enumerate(texts, 1)} | named
    return "".join(_document(name, text) for name, text in documents.items())


def _document(name, text):
    sentences = re.split(r"(?<= \.)\s+", text.strip())
    lines = [f"# newdoc id = {name}\n# global.Entity = eid-etype-head-infstat\n"]
    return "".join(lines + [_sentence(sentence, f"s{number}w") for number, sentence in enumerate(sentences)])


def _sentence(text, prefix):
    forms, opened, mentions = [], [], []
    for token in TOKEN.finditer(text):
        if token[0] == "[":
            opened.append(len(forms))
        elif token[0][0] == "]":
            start = opened.pop()
            mentions.append((start, len(forms), token[1] or f"{prefix}{start}x{len(forms)}", token[2] or "", token[3]))
        else:
            forms.append(token[0])
    tags = [FUNCTION_WORDS.get(form.lower(), ("VERB", "dep")) for form in forms]
    outside = [
        word for word, tag in enumerate(tags) if tag[0] == "VERB" and not any(m[0] <= word < m[1] for m in mentions)
    ]
    root = (*outside, 0)[0]
    tags, heads = [list(tag) for tag in tags], [root] * len(forms)
    brackets, bridges = [""] * len(forms), [""] * len(forms)
    for start, end, entity, kind, target in sorted(mentions, key=lambda mention: (mention[0], -mention[1])):
        head = next((word for word in range(start, end) if tags[word][0] == "ADP"), end) - 1
        governor, is_inner = heads[head], tags[head][0] == "NOUN"
        for word in range(start, end):
            heads[word] = head
            tags[word] = ["NOUN", "compound"] if tags[word][0] == "VERB" else tags[word]
        relation = "nmod" if is_inner else "nsubj" if head < root else "obj"
        tags[head], heads[head] = ["PRON" if forms[head].lower() in PRONOUNS else "NOUN", relation], governor
        if start and tags[start - 1][0] == "ADP":
            heads[start - 1] = head
        brackets[start] += f"({entity}-{kind}-{head - start + 1}-{'acc' if target else 'new'}"
        brackets[end - 1] = f"{brackets[start]})" if end == start + 1 else f"{entity}){brackets[end - 1]}"
        bridges[start] = f"Bridge={target}<{entity}|" if target else bridges[start]
    tags[root][1], heads[root] = "root", -1
    misc = [f"{bridge}Entity={marks}" if marks else "_" for bridge, marks in zip(bridges, brackets, strict=True)]
    rows = (
        [n + 1, form.split("/")[0], form.split("/")[-1].lower(), pos, "_", "_", heads[n] + 1, relation, "_", misc[n]]
        for n, (form, (pos, relation)) in enumerate(zip(forms, tags, strict=True))
    )
    return "".join("\t".join(map(str, row)) + "\n" for row in rows) + "\n"


def answers(*texts, lang="en", coref=None):
    return Resolver(coref=coref).answers(list(read_content(conllu(*texts), Path("toy.conllu"), lang)))


def load(rules, lang="en"):
    """A rule or a rule set from YAML, by way of a file in the working folder."""
    Path("rules.yaml").write_bytes(rules if isinstance(rules, bytes) else dedent(rules).lstrip("\n").encode())
    return Loader(Lexicon(lang)).rule_set("rules.yaml")


def links(rules, *texts, lang="en", oracle=1, gold_anaphors=False, coref=None):
    table = answers(*texts, lang=lang, coref=coref)
    return resolve(load(rules, lang), table.mentions, table.anaphor_spans if gold_anaphors else None).links(oracle)


def pdf(*pages):
    """Each page is a list of lines, as their height above its foot, the size of their letters, and their text."""
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        content = " ".join(f"BT /F {size} Tf 72 {y} Td ({text}) Tj ET" for y, size, text in lines)
        objects.append(f"<</Length {len(content)}>>\nstream\n{content}\nendstream")
        objects.append(
            f"<</Type/Page/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects)} 0 R>>"
        )
    objects[1] = f"<</Type/Pages/Kids[{' '.join(f'{n} 0 R' for n in range(5, len(objects) + 1, 2))}]>>"
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode("cp1252")
