"""A worksheet's ladder on a pupil's screen is the one that the teacher set."""

import re

import pytest

from laddersite.core.sheet_link import pack_sheet
from tests.pages import href, ladder, text, words_in
from tests.solver.worksheets.making import sheet_of

LADDERS = (
    "cat cot dot dog",
    "cat hat mat bat",
    "coin loin lawn law zaw paw",
    "año uño uno una",
    "sit sat sit sip tip",
    "cat bat bag bog dog",
)
WORDS = tuple(tuple(each.split()) for each in LADDERS)
SHEET = pack_sheet(sheet_of(*LADDERS, clues={"cot": "Where Tilly naps"}, foreign=[LADDERS[3]]))


@pytest.fixture
def play(get):
    return lambda number, query="": get(f"/play/?sheet={SHEET}&ladder={number}&{query}")


@pytest.mark.parametrize("clues", ["", "clues=1"])
@pytest.mark.parametrize("number", range(1, 7))
def test_her_own_words_and_steps_always_count(play, number, clues):
    words = WORDS[number - 1]
    for done in range(1, len(words) - 1):
        page = play(number, f"{clues}&rungs={','.join(words[1:done])}&guess={words[done]}")
        assert not page.find(id="errors")
        assert bool(page.find(id="solved")) == (done == len(words) - 2)
    assert ladder(page, "#rungs") == LADDERS[number - 1]
    assert "par" not in words_in(page)


def test_a_rung_beside_the_end_does_not_end_her_ladder(play):
    page = play(2, "guess=hat&hint=0")
    assert (ladder(page, "#rungs"), page.find(id="solved")) == ("cat hat", None)
    assert "Try “mat”" in text(play(2, "rungs=hat&hint=4"), "#hints")


def test_clues_and_hints_are_hers(play):
    assert text(play(1, "clues=1"), ".clue") == "Where Tilly naps"
    assert "Clue: Where Tilly naps." in text(play(1, "hint=2"), "#hints")
    assert "Try “dot”" in text(play(1, "clues=1&rungs=cot&hint=4"), "#hints")
    assert not words_in(play(1, "clues=1&mark=1")) & {"cot", "dot"}
    assert not play(1, "hints=0&hint=4&reveal=1").select("#hints, #hint, #solution")


@pytest.mark.parametrize(
    ("words", "look", "first"),
    [
        ("cat cot dot", "", "Change letter 2, the A."),
        ("cat cart card", "", "Add a letter before letter 3, the T."),
        ("cat cot dot", "mark=1", "Clue: "),
        ("cat cot dot", "mark=1&clues=1", "The new letter is in the second half"),
        ("farm arm aim", "clues=1", "Take away letter 1, the F."),
        ("cat act ant", "clues=1", "It begins with A."),
        ("dress address addresses", "clues=1", "The first new letter is A."),
    ],
)
def test_the_first_hint_tells_more_than_the_sheet_shows(get, words, look, first):
    page = get(href(get(f"/play/?sheet={pack_sheet(sheet_of(words))}&{look}"), "Hint"))
    assert text(page, "#hints").startswith(first)


def test_only_the_hints_that_were_given_are_counted(play):
    page = play(1, "mark=1&hint=4")
    assert len(page.select("#hints li")) == 2
    assert "hinted=2" in href(page, "No more hints")


def test_no_ladder_gives_up_its_answers_at_one_press(play):
    assert not play(1).select("[href*=reveal]")
    assert not words_in(play(1, "reveal=1")) & {"cot", "dot"}


@pytest.mark.parametrize("query", ["", "guess=cxt", "hint=4", "guess=cot+dot"])
def test_every_link_keeps_to_the_pupils_pages(play, query):
    links = [a["href"] for a in play(1, query).select("a[href*='sheet=']")]
    assert {link.partition("?")[0].split("/")[-2] for link in links} == {"class", "play"}


def test_her_marks_bank_and_number_of_rungs_are_shown(play):
    page = play(3, "mark=1&bank=1")
    assert [len(row.select(".tiles > *")) for row in page.select("#ahead li")] == [4, 4, 3, 3]
    assert page.select("#ahead li:first-child mark:first-child")
    assert text(page, "#bank b") == "law lawn loin zaw"
    assert not play(3).select("#bank, #ahead mark, .clue")


@pytest.mark.parametrize(
    ("number", "query", "reason"),
    [
        (1, "clues=1&rungs=cot&guess=cog", "good step, but it doesn’t fit the clue"),
        (1, "rungs=cot&guess=hot", "must be one step from “dog”"),
        (1, "guess=cxt", "not in our list"),
        (1, "guess=dig", "changes 3 letters"),
        (2, "guess=bat", "There are 2 rungs to fill"),
        (4, "guess=amo", "not on this sheet"),
        (3, "rungs=loin&guess=lamp", "More than one letter changes here"),
    ],
)
def test_a_rung_that_will_not_do_is_told_why(play, number, query, reason):
    assert reason in text(play(number, query), "#errors")


def test_with_clues_off_any_ladder_of_that_length_is_right(play):
    assert play(1, "guess=cot+cog").find(id="solved")
    assert play(6, "guess=hat+hot+dot").find(id="solved")
    assert "Undo 1 rung, back to “cat”" in text(play(6, "rungs=cot&hint=1"), "#hints")


def test_the_ladders_are_numbered_and_lead_on_to_an_ending(play, get):
    page = get(href(play(1, "clues=1&title=Pets&guess=cot+dot"), "Next ladder"))
    assert text(page, ".kicker") == "Pets · 2 of 6"
    assert href(page, "Back to the sheet") == f"/class/?sheet={SHEET}&title=Pets&clues=1"
    assert "That was the last one" in text(play(6, "guess=bat+bag+bog"), "#solved")
    assert "1 to 6" in text(get(f"/play/?sheet={SHEET}&ladder=7", status=400), "#errors")


TRIP = pack_sheet(sheet_of("pack unpack unpaid aid raid rail"))


@pytest.fixture
def trip(get):
    return lambda query="": get(f"/play/?sheet={TRIP}&hidden_end=1&{query}")


@pytest.mark.parametrize("clues", ["", "clues=1&bank=1&mark=1"])
def test_nothing_shows_a_hidden_last_word_until_it_is_typed(trip, get, clues):
    rungs = "rungs=unpack,unpaid,aid"
    queries = ("", f"{rungs}&guess=maid", f"{rungs}&guess=raid", f"{rungs},raid&guess=rain")
    for page in (
        *(trip(f"{clues}&{each}") for each in queries),
        get(href(trip(clues), "Back to the sheet")),
    ):
        assert not re.search(r"\brail\b", f"{page} {page.text}")
        assert not page.select("#solved, [class*=match-]")
    won = trip(f"{clues}&{rungs},raid&guess=rail")
    assert (text(won, "h1"), bool(won.find(id="solved"))) == ("pack to rail", True)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("guess=packed", "More than one letter changes here"),
        ("guess=back", "“back” has 4 letters. Enter a word of 6."),
        ("rungs=unpack,unpaid,aid&guess=a", "“a” has 1 letter. Enter a word of 4."),
        ("clues=1&guess=repack", "doesn’t fit the clue"),
        ("rungs=unpack,unpaid,aid,raid&guess=rain", "needs another word here"),
    ],
)
def test_a_long_step_and_a_hidden_end_refuse_other_words(trip, query, reason):
    assert reason in text(trip(query), "#errors")


def test_a_long_step_has_its_instruction_hints_and_marks(trip):
    assert "Add two letters at the start." in text(trip(), "#prompt")
    assert "The first new letter is U." in text(trip("clues=1&hint=1"), "#hints")
    assert [each.text for each in trip("rungs=unpack").select("#rungs mark")] == ["u", "n"]


def test_what_is_read_aloud_is_the_clue_and_the_instruction(play):
    said = play(1, "clues=1").select_one("[data-read]")["data-read"]
    assert said == "Where Tilly naps. Change one letter."
    assert not play(4, "clues=1").select("[data-read]")


@pytest.mark.parametrize("path", ["/class/", "/play/"])
def test_a_pupils_page_links_only_to_the_sheets_own_pages(get, path):
    links = [a["href"] for a in get(f"{path}?sheet={SHEET}").select("a[href^='/']")]
    assert links
    assert all(link.startswith(("/class/?", "/play/?")) and SHEET in link for link in links)
