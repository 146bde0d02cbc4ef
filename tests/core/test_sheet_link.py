import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest

from laddersite.core.sheet_link import pack_sheet, unpack_sheet
from solver.worksheets.recipe import Recipe
from tests import manual
from tests.solver.worksheets.making import RESIZE, sheet_of

THIRD, SECOND, FIRST = map(json.loads, manual.blocks("docs/worksheets.md", "json"))


def packed(number, content):
    return f"{number}." + urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()


def test_format_1_opens_whole():
    sheet = sheet_of("cat cot dot dog", clues={"cot": "a small bed"})
    assert unpack_sheet(packed(1, FIRST)) == sheet


def test_format_2_opens_whole():
    rest = {"phrases": SECOND["phrases"], "spelling": SECOND["spelling"]}
    assert unpack_sheet(packed(2, SECOND)) == sheet_of(
        *SECOND["ladders"],
        words="common",
        clues=SECOND["clues"],
        foreign=["año uño uno"],
        recipe=Recipe(moves=RESIZE),
        unread=tuple(SECOND["unread"]),
        **rest,
    )


def test_format_3_is_written_as_the_manual_has_it():
    number, body = pack_sheet(unpack_sheet(packed(3, THIRD | {"unknown": 1}))).split(".")
    assert (number, json.loads(zlib.decompress(urlsafe_b64decode(body + "==")))) == ("3", THIRD)


def test_a_pupils_link_has_nothing_of_the_spelling_list():
    whole = unpack_sheet(packed(3, THIRD))
    sheet = unpack_sheet(pack_sheet(whole.for_pupils()))
    assert (sheet.recipe, sheet.spelling, sheet.unread) == (None, {}, ())
    assert (sheet.ladders, sheet.phrases) == (whole.ladders, whole.phrases)


def test_a_link_cut_at_any_point_is_damaged():
    link = pack_sheet(unpack_sheet(packed(2, SECOND)))
    for length in range(len(link)):
        with pytest.raises(ValueError, match="cut short or damaged"):
            unpack_sheet(link[:length])


@pytest.mark.parametrize(
    "change",
    [
        {"ladders": []},
        {"ladders": ["farm arm ram"] * 31},
        {"ladders": ["farm arm ram", "la " * 21]},
        {"foreign": [2]},
        {"clues": {"leg": "Not on the sheet"}},
        {"phrases": {"motto": "No such phrase"}},
        {"phrases": {"name": "x" * 21}},
        {"recipe": [6, "", 0, 0, []]},
        {"spelling": ["arm"]},
        {"unread": [1]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_content_out_of_bounds_is_damaged(change):
    with pytest.raises(ValueError, match="cut short or damaged"):
        unpack_sheet(packed(2, SECOND | change))


@pytest.mark.parametrize(
    "change",
    [
        {"language": "xx"},
        {"list": "common"},
        {"ladders": ["sol sal mal"]},
        {"ladders": [{"words": "sol sal mal", "title": "x" * 61}]},
        {"ladders": [{"words": "sol sal mal", "clues": {"mar": "Not in this ladder"}}]},
    ],
)
def test_format_3_out_of_bounds_is_damaged(change):
    with pytest.raises(ValueError, match="cut short or damaged"):
        unpack_sheet(packed(3, THIRD | change))
