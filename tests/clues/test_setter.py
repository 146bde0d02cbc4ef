"""The setter's page, and the link that it makes."""

import json

import pytest
from bs4 import BeautifulSoup

from laddersite.clues.puzzle_link import pack_puzzle, unpack_puzzle
from laddersite.core.limits import MAX_LINK
from laddersite.core.packing import compressed
from solver.puzzles.clue_ladder import ClueLadder
from tests.pages import href, text, words_in

MAKE = "/clues/make/"
WORDS = "cold cord card ward warm"
CLUES = {"clue-cord": "Thick string", "clue-card": "Ace, say", "clue-ward": "Hospital room"}
FIELDS = {"ladder": WORDS, **CLUES, "ends": "Opposites, in a bath", "title": "Bath time"}
LADDER = ClueLadder(tuple(WORDS.split()), (*CLUES.values(),), FIELDS["ends"], title="Bath time")
FORMAT_1 = (
    "1.eNo9jTEKgDAMRa8SMvcSOrm5uIlDrEWD2pQmIN7e6OD0Po8Hf8SUMWBLtoHxmTCMGOVY3EWpH-jD9ePEyaN"
    "h47iDWuW8um9iCqB0--xECxsdUEXeFvtSRNmSBuAMBLOf4fQAFQ8mzQ"
)


def puzzle_in(page):
    return unpack_puzzle(page.select_one("#link")["value"].partition("puzzle=")[2])


def typed_clues(page):
    return {box["name"]: box.text for box in page.select(".clue-fields textarea")}


def test_a_link_of_format_1_opens_for_good():
    assert unpack_puzzle(FORMAT_1) == LADDER


def test_a_ladder_with_clues_becomes_a_link_that_hides_the_answers(get, post):
    page = post(MAKE, **FIELDS)
    assert puzzle_in(page) == LADDER
    assert "The order is unique" in text(page, "#order")
    for label in ("Play it", "Page to print"):
        shown = get(href(page, label))
        assert all(clue in shown.text for clue in CLUES.values())
        assert words_in(shown) & set(LADDER.words) <= {"card"}  # As in twitter:card.
        assert not {"Name", "Date"} & set(shown.text.split())
    assert text(get(href(page, "Answers to print")), ".stack .tiles") == WORDS


def test_the_newsletter_and_the_iframe(get, post):
    page = post(MAKE, **FIELDS)
    plain = page.select_one("#newsletter").text
    assert [line[3:] for line in plain.splitlines() if line[:1].isdigit()] == [
        LADDER.clues[place - 1] for place in LADDER.jumbled()
    ]
    assert not any(word in plain.replace(FORMAT_1, "") for word in LADDER.words)
    frame = BeautifulSoup(page.select_one("#embed-code")["value"], "html.parser").iframe
    board = get(frame["src"])
    assert board.select("#game")
    assert not board.select(".masthead")


@pytest.mark.parametrize(
    "pasted",
    [
        "COLD - Opposites\nCORD - Thick string\nCARD - Ace of clubs\nWARD - Sick room\nWARM",
        "Opposites: cold\nThick string: cord\nAce of clubs: card\nSick room: ward\nwarm",
        "cold\tOpposites\ncord\tThick string\ncard\tAce of clubs\nward\tSick room\nwarm\tOpposites",
        "cold [Opposites] cord [Thick string] card [Ace of clubs] ward [Sick room] warm",
    ],
)
def test_clues_may_be_pasted_before_or_after_their_words(post, pasted):
    found = puzzle_in(post(MAKE, ladder=pasted))
    assert (found.words, found.ends_clue) == (LADDER.words, "Opposites")
    assert found.clues == ("Thick string", "Ace of clubs", "Sick room")


@pytest.mark.parametrize("line", ["{1} - {2}", "{0}. {1}: {2}", "{1}\u2014{2}", "{1}\t{2}"])
@pytest.mark.parametrize(
    "clues", [("Rope", "Ace", "Room"), ("Rope(s) [sic]", "“Ace”, say - or king", "___ off (4)")]
)
def test_a_pasted_clue_is_kept_exactly(post, line, clues):
    rungs = zip(range(1, 6), WORDS.upper().split(), ("Opposites", *clues, ""), strict=True)
    found = puzzle_in(post(MAKE, ladder="\r\n".join(line.format(*rung) for rung in rungs)))
    assert (found.words, found.clues) == (LADDER.words, clues)


@pytest.mark.parametrize(
    ("path", "start", "end"),
    [(MAKE, "cold", "warm"), (f"/es{MAKE}", "gato", "pelo"), (f"/de{MAKE}", "Hand", "Bund")],
)
def test_two_ends_get_a_ladder_of_one_order_with_clues_to_edit(post, path, start, end):
    page = post(path, start=start, end=end, ladder="", find="1")
    words = page.select_one("#ladder").text.split()
    assert (words[0], words[-1], len(words)) == (start.lower(), end.lower(), 7)
    assert page.select("#order.unique")
    assert list(typed_clues(page)) == [*(f"clue-{word}" for word in words[1:-1]), "ends"]
    assert any(typed_clues(page).values())
    assert not page.select("#link, #errors")


def test_a_puzzle_keeps_its_language_and_accents(get, post):
    clues = {"clue-peón": "Pieza", "clue-peor": "Más malo", "clue-leer": "x"}
    page = post(f"/es{MAKE}", ladder="neon leon peon peor pear", ends="Dos", **clues)
    assert typed_clues(page)["clue-peón"] == "Pieza"
    page = post(f"/es{MAKE}", ladder="neon leon peon peor pear", **typed_clues(page))
    assert puzzle_in(page).words[:4] == ("neón", "león", "peón", "peor")
    assert get("/fr/clues/play/", puzzle=pack_puzzle(puzzle_in(page))).select("#keys [data-key=ñ]")


def test_a_changed_word_leaves_the_others_their_clues(post):
    page = post(MAKE, **FIELDS | {"ladder": "cold cord word ward warm"})
    assert typed_clues(page)["clue-cord"] == "Thick string"
    assert typed_clues(page)["clue-word"]
    assert not page.select("#link")


def test_the_setter_is_told_what_makes_a_puzzle_unfair(post):
    clues = {"clue-bat": "A bat", "clue-hat": "Cap", "clue-zat": "That", "ends": "Two"}
    page = post(MAKE, ladder="cat bat hat zat mat", **clues)
    assert "not unique: the middle words make a ladder in 3 ways" in text(page, "#order")
    assert "“zat” is not on our word list" in text(page, "#checks")
    assert "“bat” is in its own clue" in text(page, "#checks")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"ladder": ""}, "Enter the words of your ladder"),
        ({"ladder": "cold cord card"}, "That is 3 words. A clue ladder has 5 to 12"),
        ({"ladder": "cold cord ward warm worm"}, "“cord” to “ward” changes 2 letters"),
        ({"ladder": "cold cord card car cat"}, "“card” and “car” differ in length"),
        ({"ladder": "cold cord card cord word"}, "“cord” is there twice"),
        ({"ladder": "cold c0rd card ward warm"}, "“c0rd” has a digit"),
        ({"ladder": "cold " * 900}, "up to 4,000 characters"),
        ({"clue-card": ""}, "Write a clue for “card”"),
        ({"ends": ""}, "Write one clue for the top and bottom"),
        ({"ends": "x" * 161}, "Shorten it to 160"),
        ({"title": "x" * 61}, "Shorten the title"),
    ],
)
def test_what_cannot_be_a_puzzle_gets_the_reason_and_nothing_is_lost(post, change, reason):
    fields = FIELDS | change
    page = post(MAKE, **fields)
    assert reason in text(page, "#errors")
    kept = {"ladder": page.select_one("#ladder").text, "title": page.select_one("#title")["value"]}
    assert kept | typed_clues(page) == fields


@pytest.mark.parametrize(
    ("start", "end", "reason"),
    [
        ("cold", "hot", "same length"),
        ("cold", "cold", "twice"),
        ("zebra", "horse", "No ladder joins"),
        ("", "warm", "Enter a word"),
    ],
)
def test_ends_that_cannot_be_joined(post, start, end, reason):
    page = post(MAKE, start=start, end=end, find="1")
    assert reason in text(page, "#errors")
    assert page.select_one("#start")["value"] == start


def test_the_longest_clues_fit_in_a_link_or_are_refused(post):
    words = "bat cat cot dot dog dig big bin pin pen ten tea"
    names = [*(f"clue-{word}" for word in words.split()[1:-1]), "ends"]

    def made_with(first):
        clues = ["".join(chr(first + 160 * n + at) for at in range(160)) for n in range(11)]
        return post(MAKE, ladder=words, **dict(zip(names, clues, strict=True)))

    assert len(made_with(0x100).select_one("#link")["value"]) < MAX_LINK
    assert "too long to fit in a link" in text(made_with(0x20000), "#errors")


@pytest.mark.parametrize(
    "content",
    [
        {},
        ["xx", "", WORDS.split(), ["a", "b", "c"], "d"],
        ["en", "", WORDS.split(), ["a", "b"], "d"],
        ["en", "", WORDS.split(), ["a", "b", 3], "d"],
        ["en", "\ud800", WORDS.split(), ["a", "b", "c"], "d"],
        ["en", "", ["cold", "cord", "card", "lamb", "warm"], ["a", "b", "c"], "d"],
    ],
)
def test_a_link_that_we_did_not_make_is_refused(get, content):
    packed = "1." + compressed(json.dumps(content), 1)
    assert "damaged" in text(get("/clues/play/", 400, puzzle=packed), "#errors")


@pytest.mark.parametrize("page", ["play", "print", "make"])
def test_a_link_cut_short_says_so(get, page):
    assert "cut short" in text(get(f"/clues/{page}/", 400, puzzle=FORMAT_1[:-9]), "#errors")
