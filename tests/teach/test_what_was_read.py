"""The maker's three boxes: files, clues, steps, and the plain form."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from laddersite.teach.handout import open_sheet
from tests.pages import text
from tests.solver.reading.saving import saved

CLUED = "map [a drawing of places] mop [you wash floors with it] top [the highest part]"


def make(post, way, typed="", **fields):
    return post("/teach/", way=way, **{way: typed}, **{"clues": 1, **fields})


def as_read(page):
    return page.find(id="as-read-text").text.strip()


def rungs(page):
    return [each.words for each in open_sheet(page.select_one("[name=sheet]")["value"]).ladders]


def box_fields(page, way):
    names = (way, "brought", "chosen_for")
    boxes = [page.select_one(f"main [name={name}]") for name in names]
    return {box["name"]: box.get("value") or box.text[1:] for box in boxes}


@pytest.mark.parametrize(
    ("way", "typed", "plain"),
    [
        ("spelling", "Word\tLook\tSay\tCover\tWrite\tCheck\nrain\nwait\nsail", "rain\nwait\nsail"),
        ("spelling", "dew (drops of water)\nnew\nfew", "dew\nnew\nfew"),
        ("spelling", "rain\u00a0–\u00a0wait\u00a0–\u00a0sa\x1fil", "rain\nwait\nsail"),
        (
            "ladders",
            "MAP - a drawing of places\nMOP - you wash floors with it\nTOP - the highest part",
            CLUED,
        ),
        (
            "ladders",
            "a drawing of places → MAP\nyou wash floors with it → MOP\nthe highest part → TOP",
            CLUED,
        ),
        ("ladders", "o\tcat cot dot dog", "cat cot dot dog"),
        ("ladders", "II.\tpig big bag", "pig big bag"),
        ("ladders", "/ee/ feed > seed > seen", "feed seed seen"),
        ("ladders", "Start\tStep 1\tEnd\ncat\tcot\tdot", "cat cot dot"),
        ("ladders", "cat\tpig\ncot\tbig\ndot\tbag\ndog", "cat cot dot dog\npig big bag"),
        (
            "ladders",
            "cat,pig,sun\ncot,big,bun\ndot,bag,bin",
            "cat cot dot\npig big bag\nsun bun bin",
        ),
        ("pairs", "1. Cat to dog", "cat dog"),
    ],
)
def test_a_sheet_shows_its_list_as_it_was_read(post, way, typed, plain):
    assert as_read(make(post, way, typed, carry_on="")) == plain


def test_the_teachers_clues_print(post):
    clues = [each.text for each in make(post, "ladders", CLUED).select(".clue")]
    assert clues == ["a drawing of places", "you wash floors with it", "the highest part"]


def test_a_clue_that_gives_its_answer_away_is_named(post):
    page = make(post, "ladders", "map mop [mop the floor] top")
    assert "The clue to “mop” has the answer in it." in text(page, "#ladders-error")


def test_a_pair_takes_its_number_of_steps(post):
    page = make(post, "pairs", "1. HAND to FOOT (7 steps)\nChange COLD into WARM in five steps.")
    assert [len(words) - 1 for words in rungs(page)] == [7, 5]
    assert as_read(page) == "hand foot (7)\ncold warm (5)"


@pytest.mark.parametrize(("steps", "cause"), [(0, "is 3"), (2, "is 3"), (40, "19 steps")])
def test_steps_that_cannot_be_had_are_named(post, steps, cause):
    assert cause in text(make(post, "pairs", f"cat dog ({steps})"), "#pairs-error")


def test_nonsense_is_asked_about_before_it_is_printed(post):
    page = make(post, "ladders", "the highest part top")
    assert "not a step apart" in text(page, "#ladders-error")
    assert page.find("button", attrs={"name": "as_typed"})
    kept = make(post, "ladders", "the highest part top", as_typed=1)
    assert rungs(kept) == [("the", "highest", "part", "top")]


def test_carrying_on_takes_the_box_as_it_stands(post):
    fields = box_fields(make(post, "spelling", "Week 3\nrain, can't, sail"), "spelling")
    assert fields["spelling"] == "rain\nsail"
    assert "can't" in text(post("/teach/", way="spelling", carry_on="", **fields), "#word-report")
    edited = post("/teach/", way="spelling", carry_on="", **fields | {"spelling": "rain\ntail"})
    assert as_read(edited) == "rain\ntail"


def test_a_file_makes_the_sheet_that_its_text_would(post):
    file = SimpleUploadedFile("list.ods", saved("clues.ods"))
    page = make(post, "spelling", "hen", file=file)
    assert rungs(page) == rungs(make(post, "spelling", "map mop top tip"))
    assert "sheet “Week 3”" in text(page, "#word-report")


@pytest.mark.parametrize(("content", "cause"), [(b"%PDF", "PDF"), (b"cat\n" * 6000, "more than")])
def test_a_refused_file_is_named_and_the_box_is_kept(post, content, cause):
    page = make(post, "pairs", "cat dog", file=SimpleUploadedFile("list", content))
    assert cause in text(page, "#file-error")
    assert text(page, "#pairs") == "cat dog"
