import pytest

from rulebridge import RulebridgeError
from rulebridge.formats import language
from rulebridge.formats.language import language_of

ENGLISH = "This paper shows that the words of a text are linked, and it describes what they have in common. "
GERMAN = "Wir zeigen in dieser Arbeit, dass sich die Wörter auf das beziehen, was zuvor gesagt wurde und bekannt ist. "
FRENCH = "Nous montrons dans cet article que les mots sont liés les uns aux autres dans un texte. "


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Peter kauft ein Rad. Der Sattel wackelt.", "de"),
        ("Tom hat Hunger.", "de"),
        ("DAS DACH LECKT", "de"),
        ("No, I don't.", "en"),
        ("Birds sing.", "en"),
        (ENGLISH * 8 + GERMAN * 20, "de"),
        (ENGLISH * 80 + GERMAN * 400, "de"),
        (GERMAN * 4 + ENGLISH * 10, "en"),
        (FRENCH * 10 + GERMAN * 30, "de"),
        ("1 2 3 " * 2000 + ENGLISH * 20, "en"),
    ],
    ids=lambda value: value[:20],
)
def test_the_main_language(text, code):
    assert language_of(text) == code


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Le toit fuit.", "seems to be French"),
        ("Het dak van de schuur lekt.", "seems to be Dutch"),
        (ENGLISH * 4 + FRENCH * 20, "seems to be French"),
        *((text, "too few words") for text in ("ok", "🙂", "12 345", "")),
    ],
    ids=lambda value: value[:20],
)
def test_other_texts_are_refused(text, found):
    with pytest.raises(RulebridgeError, match=f"{found}.*--lang en or --lang de"):
        language_of(text)


def test_ordinary_text_needs_no_model(monkeypatch):
    monkeypatch.setattr(language, "_identifier", None)
    assert (language_of(ENGLISH), language_of(GERMAN * 100)) == ("en", "de")
