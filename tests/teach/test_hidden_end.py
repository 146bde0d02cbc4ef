"""Long steps and a hidden last word, on paper, in the key and on the projector."""

import pytest

from laddersite.core.sheet_link import pack_sheet
from tests.pages import href, ladder, text, words_in
from tests.solver.worksheets.making import sheet_of

SHEET = pack_sheet(sheet_of("real run rung ring", clues={"ring": "A bell does it."}))
HIDDEN = {"sheet": SHEET, "hidden_end": 1, "clues": 1, "bank": 1}


@pytest.mark.parametrize(
    ("path", "key"), [("/worksheet/", 0), ("/worksheet/", 1), ("/present/", 0)]
)
def test_a_long_step_has_its_instruction_everywhere(get, path, key):
    said = text(get(path, sheet=SHEET, key=key), ".how")
    assert said.startswith("Take away the last three letters, then add two.")


def test_a_long_step_gets_no_warning(post):
    page = post("/teach/", way="ladders", ladders="part party pantry\nreal run rung")
    assert not page.select("#notes")


@pytest.mark.parametrize("path", ["/worksheet/", "/class/"])
def test_the_last_word_is_a_blank_with_a_clue(get, path):
    page = get(path, **HIDDEN)
    assert ladder(page, "#sheet").split() == ["real"]
    assert page.select(".clue")[-1].text == "A bell does it."
    assert "ring" not in words_in(page)
    assert "The last word is not in the word bank." in text(page, ".instruction")


def test_the_key_has_the_last_word(get):
    assert ladder(get("/worksheet/", **HIDDEN, key=1), "#sheet") == "real run rung ring"


def test_the_projector_and_the_links_keep_it_hidden(get):
    teachers = get("/teach/", **HIDDEN)
    assert text(teachers, "#pupil-links").startswith("1. real to …")
    page = get(href(teachers, "Project ladder 1"))
    assert page.select("#stage li")[-1].select(".blank")
    assert "ring" not in text(page, "title, h1, .words")


def test_its_clue_can_be_rewritten(post):
    page = post("/teach/", **HIDDEN, **{"clue-1-ring": "It goes on a finger."})
    assert page.select(".clue")[-1].text == "It goes on a finger."


def test_the_teacher_is_told_of_a_title_that_gives_it_away(get):
    assert "hidden last word" in text(get("/teach/", **HIDDEN, title="Ring the bell"), "#notes")


def test_a_long_step_ignores_accents_in_another_language(get):
    page = get("/present/", sheet=pack_sheet(sheet_of("león leones peones", words="es-easy")))
    assert [box.text for box in page.select("#stage li")[1].select("mark")] == ["e", "s"]


def test_a_spelling_word_at_a_hidden_end_is_one_that_pupils_write(get):
    sheet = pack_sheet(sheet_of("cat cot dot", spelling={"dot": ""}))
    assert "Pupils write: dot" in text(get("/teach/", sheet=sheet, hidden_end=1), "#word-report")
