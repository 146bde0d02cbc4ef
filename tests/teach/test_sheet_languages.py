"""Sheets in Spanish, French and German, made on a page in any language."""

import pytest
from django.utils import translation

from laddersite.core.sheet_link import pack_sheet
from laddersite.core.wording import switched_to
from solver.languages import LANGUAGES
from tests.pages import href, ladder, text
from tests.solver.worksheets.making import sheet_of
from tests.teach.answers import ladders

SPANISH = pack_sheet(sheet_of("león peón peor", "gato pato pata", words="es-easy"))


def said_in(code, message):
    with switched_to(LANGUAGES[code]):
        return " ".join(translation.gettext(message).split())


@pytest.mark.parametrize(
    ("url", "chosen"),
    [("/teach/", "easy"), ("/fr/teach/", "fr-easy"), ("/teach/?list=es-easy", "es-easy")],
)
def test_the_maker_opens_in_the_pages_language_or_the_lists(get, url, chosen):
    page = get(url)
    assert page.select_one("#list [selected]")["value"] == chosen
    assert page.select("[name=clues][checked]")


@pytest.mark.parametrize(
    ("words", "is_said"), [("mâle pâle pavé", True), ("mâle pâle pôle", False)]
)
def test_a_sheet_says_when_a_step_changes_an_accent_too(get, words, is_said):
    page = get(f"/fr/class/?sheet={pack_sheet(sheet_of(words, words='fr-easy'))}")
    assert (said_in("fr", "Accents may change too.") in text(page, ".instruction")) == is_said


@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_an_english_page_makes_a_sheet_whose_print_and_pupils_pages_follow_it(post, get, code):
    page = post("/teach/", list=f"{code}-easy", clues=1)
    assert (page.html["lang"], page.select_one(".paper")["lang"]) == ("en", code)
    first_answer = ladders(page)[0].split()[1].lower()
    assert page.select_one(".clue").text == LANGUAGES[code].clue(first_answer)
    assert page.select_one(".name-line span").text == said_in(code, "Name")
    key = get(href(page, "Answer key"))
    assert text(key, "h1") == said_in(code, "%(title)s: answer key") % {
        "title": said_in(code, "Word ladders")
    }
    link = page.find(id="pupils-link")["value"]
    assert link.startswith(f"http://testserver/{code}/class/?")
    sheet = get(link)
    play = get(sheet.select_one(".tools a")["href"])
    assert (sheet.html["lang"], play.html["lang"]) == (code, code)


@pytest.mark.parametrize("path", ["/class/", "/play/", "/fr/class/", "/de/play/"])
def test_pupils_pages_follow_the_words_under_any_prefix(get, path):
    assert get(path, sheet=SPANISH).html["lang"] == "es"


def test_a_spanish_page_makes_an_english_sheet(post):
    page = post("/es/teach/", way="pairs", pairs="cat dog", list="easy")
    assert text(page, ".instruction") == "Change one letter to make each new word."
    assert page.find(id="pupils-link")["value"].startswith("http://testserver/class/?")


def test_pairs_may_be_typed_without_accents(post):
    assert ladders(post("/es/teach/", way="pairs", pairs="leon peor", list="es")) == [
        "león peón peor"
    ]


@pytest.mark.parametrize(
    ("number", "guess", "rungs"), [(1, "peon", "león peón peor"), (2, "gata", "gato gata pata")]
)
def test_a_pupils_rung_is_judged_in_the_sheets_language(get, number, guess, rungs):
    assert ladder(get("/play/", sheet=SPANISH, ladder=number, guess=guess), "#rungs") == rungs


def test_the_key_has_other_answers_in_real_spellings(get):
    sheet = pack_sheet(sheet_of("mamá cama casa", words="es-easy"))
    assert "mamá, masa, casa" in text(get("/worksheet/", sheet=sheet, key=1), ".others")


def test_a_clue_may_not_hold_its_answer_without_the_accent(post):
    page = post("/teach/", sheet=SPANISH, **{"clue-peón": "Un peon"})
    assert "has the answer in it" in text(page, "#errors")


@pytest.mark.parametrize(
    "typed",
    [
        {"way": "pairs", "pairs": "casa mesa", "list": "all"},
        {"way": "pairs", "pairs": "gato palo"},
        {"way": "ladders", "ladders": "gato pato palo"},
        {"way": "ladders", "ladders": "gato pato palo", "foreign": "1"},
        {"way": "spelling", "spelling": "gato pato casa mesa"},
    ],
)
def test_spanish_words_are_used_as_asked_with_an_offer_of_spanish(post, get, typed):
    page = post("/teach/", title="Week 3", **typed)
    assert "These look like Spanish words" in text(page, "#other-language")
    assert not page.select(".paper[lang=es]")
    page = get(page.select_one("#other-language a")["href"])
    assert (page.select_one(".paper")["lang"], text(page, "h1")) == ("es", "Week 3")
    assert not page.select("#other-language")


def test_rare_english_words_get_our_clues_and_no_offer(post):
    page = post("/teach/", way="ladders", ladders="hare, hart, hark, lark", clues=1)
    assert (len(page.select(".clue")), page.select("#other-language")) == (2, [])


def test_weekdays_do_not_lose_a_spelling_list(post):
    typed = "Monday Tuesday Wednesday day play say rain mail"
    page = post("/teach/", way="spelling", spelling=typed, moves="resize")
    assert "Pupils write: day, play, say, rain, mail" in text(page, "#word-report")
    assert all(day in text(page, "#word-report") for day in ("monday", "tuesday", "wednesday"))
    assert page.select("#answers")


def test_names_do_not_lose_a_spelling_list(post):
    typed = "Christmas Santa Rudolph December bell star tree gift snow elf"
    answers = text(post("/teach/", way="spelling", spelling=typed, moves="resize"), "#answers")
    assert all(word in answers for word in typed.split()[4:])


def test_a_german_sheet_is_in_capitals_so_that_no_noun_is_misspelt(get):
    sheet = pack_sheet(sheet_of("floß kloß klo", words="de-easy"))
    paper = get(f"/de/worksheet/?sheet={sheet}&bank=1")
    assert [each.text for each in paper.select(".given .tiles")] == ["FLOß", "KLO"]
    assert text(paper, "#bank span") == "KLOß"
    board = get(paper.select_one(".tools a")["href"])
    assert text(board, "#bank b") == "KLOß"
    assert [each.text for each in board.select("h1 bdi")] == ["FLOß", "KLO"]


def test_a_french_sheet_opens_with_its_sentence_on_what_was_left_out(post):
    typed = {"way": "spelling", "spelling": "maison\nlune\naujourd'hui", "carry_on": ""}
    page = post("/fr/teach/", **typed)
    assert "« aujourd'hui »" in text(page, "#word-report")
    assert "maison" in text(page, "#answers")


def test_german_words_are_in_capitals_in_what_pupils_and_teachers_are_told(get, post):
    sheet = pack_sheet(sheet_of("hund hand wand", words="de-easy"))
    assert "„HUND“" in text(get("/de/play/", start="hund", end="wand", hint=1), "#hints")
    assert "„HUND“ zu „MAUS“" in text(get("/de/play/", sheet=sheet, guess="maus"), "#errors")
    page = post("/de/teach/", way="spelling", spelling="Straße Hund")
    assert "STRAßE, HUND" in text(page, "#word-report")
    assert "HUND" in text(page, "#answers")
    page = post("/de/teach/", way="ladders", ladders="Bär Bar Bad", clues=1)
    assert "„BAR“" in text(page, "#notes")
