"""Making a sheet, in each of the four ways."""

from urllib.parse import parse_qs, urlsplit

import pytest

from solver import lexicon
from solver.languages import ENGLISH
from tests.pages import href, ladder, text
from tests.samples import is_ladder
from tests.teach.answers import ladders


def test_one_press_makes_a_sheet_its_key_and_links(post, get):
    page = post("/teach/", clues="1", title="Week <3>")
    made = ladders(page)
    assert len(made) == 3
    sheet, key = get(href(page, "Open the sheet to print")), get(href(page, "Answer key"))
    assert text(sheet, "h1") == "Week <3>"
    assert ladder(key, "#sheet") == " ".join(made)
    ends = [each.split()[at] for each in made for at in (0, -1)]
    assert ladder(sheet, "#sheet").split() == ends
    assert [each.text for each in sheet.select(".clue")] == [
        ENGLISH.clue(w) for m in made for w in m.split()[1:-1]
    ]
    shared = parse_qs(urlsplit(href(page, "Share to Google Classroom")).query)["url"]
    assert shared == [page.find(id="pupils-link")["value"]]
    assert "key=" not in str(get(shared[0]))
    assert text(page, "#pupil-links").count("/play/?") == 3


def test_a_phonics_sheet_of_30(post):
    made = ladders(post("/teach/", count=30, list="cvc"))
    assert len(made) == 30
    assert all(is_ladder(m.split()) and all(w in lexicon("cvc") for w in m.split()) for m in made)


def test_one_bad_pair_is_named_and_does_not_lose_the_rest(post, get):
    typed = "1. Cat to dog\n\nzebra horse\ncold-warm, pig-sty\nshit ship\nhen"
    page = post("/teach/", way="pairs", pairs=typed)
    faults = text(page, "#errors")
    assert "Line 2, “zebra horse”: This word list has no ladder" in faults
    assert "Line 5: It has a word that isn’t used" in faults
    assert "Line 6, “hen”: Enter two words" in faults
    assert page.find(id="pairs").text.splitlines()[1:3] == ["cat dog", "zebra horse"]
    assert page.select_one("[name=brought]").text.strip() == typed
    assert ladders(post("/teach/", way="pairs", pairs=typed, carry_on=""))[:2] == [
        "cat cot cog dog",
        "cold cord word worm warm",
    ]


def test_a_doubtful_step_or_word_is_a_note_and_never_a_refusal(post, get):
    typed = ["cat hat hot dot dog", "cat cot dog", "cat cax tax", "cat cot cat"]
    page = post("/teach/", way="ladders", ladders="\n".join(typed))
    assert ladders(page) == typed
    assert "Ladder 2: “cot” and “dog” share too few letters" in text(page, "#notes")
    assert "Ladder 3: Not in our list: “cax”" in text(page, "#notes")
    assert ladder(get(href(page, "Project ladder 1")), "#stage").split()[:5] == typed[0].split()
    assert "no rung to fill" in text(post("/teach/", way="ladders", ladders="cat cot"), "#errors")


def test_a_spelling_list_names_the_word_that_could_not_be_placed(post):
    typed = {"way": "spelling", "spelling": "1. ship\n2. shop\n3. zebra", "steps": 3}
    alone = post("/teach/", **typed | {"spelling": "zebra"})
    assert "“zebra” could not be placed" in text(alone, "#errors")
    page = post("/teach/", **typed)
    [made] = ladders(page)
    assert {"ship", "shop"} < set(made.split())
    assert "“zebra” could not be placed" in text(page, "#word-report")


@pytest.mark.parametrize(
    "typed",
    [
        "• cat dog\na. pig hen",
        "1) cat/dog\n2) pig & hen",
        "from cat to dog\npig into hen",
        "cat...dog\npig: hen",
        "cat and dog; pig → hen",
        "cat to dog, pig to hen",
        "cat, dog\npig,hen,",
        "Turn CAT into DOG\nChange pig to hen.",
        "cat vs dog\npig hen (3 steps)",
    ],
)
def test_pairs_are_read_as_teachers_type_them(post, typed):
    made = ladders(post("/teach/", way="pairs", pairs=typed))
    assert [(each[:3], each[-3:]) for each in made] == [("cat", "dog"), ("pig", "hen")]


@pytest.mark.parametrize(
    "typed",
    [
        "cat to cot to dot\nant and end",
        "Ladder 1: cat cot dot\nLadder 2: ant, and, end",
        "cat cot dot, ant and end",
        "cat cot dot\nant and, end",
        "cat\ncot\ndot\n\n1. ant\n2. and\n3. end",
    ],
)
def test_ladders_are_read_as_teachers_type_them(post, typed):
    assert ladders(post("/teach/", way="ladders", ladders=typed)) == ["cat cot dot", "ant and end"]


@pytest.mark.parametrize(
    "typed",
    ["Spelling List\nship\nshop", "1. ship - A ship sails.\n2. shop - I shop.", "Ship\nshop\nchop"],
)
def test_a_spelling_list_with_a_title_or_sentences_goes_straight_to_its_sheet(post, typed):
    [made] = ladders(post("/teach/", way="spelling", spelling=typed))
    assert {"ship", "shop"} < set(made.split())


def test_a_title_over_a_column_is_named_and_does_not_lose_its_ladder(post):
    page = post("/teach/", way="ladders", ladders="Pets\ncat\nbat\nbad")
    assert ladders(page) == ["cat bat bad"]
    assert "“Pets” is a heading" in text(page, "#word-report")


def test_a_first_spelling_word_that_looks_like_a_header_is_kept(post):
    made = ladders(post("/teach/", way="spelling", spelling="word\nwork\nworm"))
    assert {"word", "work", "worm"} <= set(" ".join(made).split())


def test_each_word_left_out_is_named_with_its_true_reason(post):
    page = post("/teach/", way="spelling", spelling="can't, accidentally, cold, gold")
    assert "“can't” has “'” in it. Use letters only." in text(page, "#errors")
    assert "“accidentally” has over 10 letters." in text(page, "#errors")
    assert "Pupils write: cold, gold" in text(page, "#word-report")


def test_a_typo_is_pointed_out(post):
    assert "thay" in text(post("/teach/", way="spelling", spelling="thay"), "#notes")
    assert "spelling of “hta”" in text(post("/teach/", way="pairs", pairs="hta pig"), "#errors")


def test_a_ladder_need_not_be_the_shortest(post):
    page = post("/teach/", way="ladders", ladders="cat hat hot dot dog")
    assert (ladders(page), page.select("#notes")) == (["cat hat hot dot dog"], [])


def test_one_pairs_end_is_not_anothers_answer_or_the_teacher_is_told(post):
    page = post("/teach/", way="pairs", pairs="pig hen\npeg ten")
    assert ladders(page)[0] == "pig pin pen hen"
    assert not page.select("#notes")
    page = post("/teach/", way="pairs", pairs="cat dog\ncot hit")
    assert text(page, "#notes") == "Ladder 1: One of its answers is printed in ladder 2."


def test_past_30_ladders_the_rest_are_named(post):
    page = post("/teach/", way="pairs", pairs="cat dog\n" * 32)
    assert "Lines from 31 on" in text(page, "#errors")
    assert "30 ladders ready" in text(page, "#partial")


def test_a_sheet_that_cannot_be_made_says_what_can(post):
    assert "Choose 3 letters" in text(post("/teach/", list="cvc", length=5), "#errors")
    asked = "ages 5 to 6, this theme, no adding or taking away letters"
    assert asked in text(post("/teach/", count=30, age=5, theme="farm"), "#errors")
    assert "Enter your words" in text(post("/teach/", way="pairs"), "#errors")


def test_a_word_with_no_clue_is_flagged(post):
    assert "aal" in text(post("/teach/", way="ladders", ladders="pal aal all", clues=1), "#notes")


def test_another_sheet_is_like_the_last_and_repeats_none_of_the_earlier_pairs(post):
    page, pairs = post("/teach/", theme="food", count=5, moves="resize", title="Lunch"), []
    for _ in range(3):
        pairs += [(each.split()[0], each.split()[-1]) for each in ladders(page)]
        page = post("/teach/", **{box["name"]: box["value"] for box in page.select("#another *")})
    assert len(set(pairs)) == 15
    assert set(pairs) <= {(each[0], each[-1]) for each in ENGLISH.themes["food"]}
    assert text(page, "h1") == "Lunch"


def test_every_rung_of_a_long_spelling_word_has_a_clue(post):
    page = post("/teach/", way="spelling", spelling="cathedral address", clues=1)
    assert len(page.select("#entries .answer .clue")) == len(page.select("#entries .answer"))
    assert "One of your spelling words" in text(page, "#entries")
