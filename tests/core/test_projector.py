from bs4 import BeautifulSoup

from laddersite.core.links import Action, State
from laddersite.core.projector import ProjectedLadder, Projector
from laddersite.core.responses import show
from laddersite.core.sheet_text import Prompt
from solver.languages import ENGLISH
from solver.steps import rung
from tests.pages import href, text

SLIDES = [
    Prompt(rung("dress")),
    Prompt(rung("address"), instruction="Add two letters.", marked_letters=(0, 1)),
]


def projected(rf, **options):
    projector = Projector("/present/", State({}), steps=1, shown=0, leave=Action("/"))
    page = ProjectedLadder(projector, SLIDES, ENGLISH, **options)
    response = show(rf.get("/present/"), "core/projected_ladder.html", page)
    return BeautifulSoup(response.content, "html.parser")


def test_a_step_of_several_letters_marks_them_all(rf):
    assert [mark.text for mark in projected(rf).select("#stage mark")] == ["a", "d"]


def test_a_ladder_shows_its_title(rf):
    assert text(projected(rf, title="In the post"), ".telling .ladder-title") == "In the post"


def test_a_hidden_last_word_is_empty_boxes_and_in_no_heading(rf):
    assert projected(rf).select_one(".veiled > :last-child").text == "address"
    page = projected(rf, hides_end=True)
    assert page.select_one(".veiled > :last-child").text == ""
    assert "address" not in text(page, "title, h1")


def test_a_question_in_spanish_has_its_accents_and_its_steps_marked(get):
    page = get("/es/present/?start=leon&end=peor")
    words = page.select("#stage li > :first-child")
    assert [word.text for word in words] == ["león", "peón", "peor"]
    assert [[mark.text for mark in word("mark")] for word in words] == [[], ["p"], ["r"]]
    assert page.select_one(".next")["href"].startswith("/es/present/")


def test_a_question_with_other_moves_says_what_each_step_does(get):
    page = get("/present/?start=farm&end=arm&moves=resize")
    assert text(page, "#prompts .how") == "Take away one letter."
    assert href(page, "Leave").startswith("/play/?start=farm&end=arm")
