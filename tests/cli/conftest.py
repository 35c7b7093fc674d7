import pytest
from toy import conllu

TEXT = (
    "[A house]h:place stood near [a tree]t:plant . [The roof]<h hid [the sun] . [The door]<h fell . [A leaf]<t fell ."
)
RULE = """
    rule: part
    anaphor:
      - determiner is definite
      - head in parts_of_mine
    antecedent:
      where:
        - sentence_distance <= 1
        - type is place
      prefer:
        - closest
    """


@pytest.fixture
def project(write):
    """A corpus, and a rule that finds the roof but neither the door nor the leaf."""
    write("corpus/a.conllu", conllu(first=TEXT))
    write("lexicons/en/parts_of_mine.txt", "roof\ndoor\n")
    return write("rules/en/part.yaml", RULE)


@pytest.fixture
def says():
    """Whether some text holds these words in a row, however it is spaced."""
    return lambda text, words: words in " ".join(text.split())
