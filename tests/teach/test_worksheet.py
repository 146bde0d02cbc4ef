"""A sheet that has been made: its paper, its key, the projector and its link."""

import base64
import zlib

import pytest

from laddersite.core.sheet_link import pack_sheet
from solver.languages import ENGLISH
from tests.pages import href, ladder, text, words_in
from tests.samples import random_words
from tests.solver.worksheets.making import sheet_of

SHEET = pack_sheet(sheet_of("cat cot dot dog"))


def test_the_projectors_address_hides_the_rungs_and_leads_back(get):
    url = href(get("/teach/", sheet=SHEET, title="Pets"), "Project ladder 1")
    assert "cot" not in url
    assert text(get(href(get(url), "Leave")), "h1") == "Pets"
    assert "1 to 1" in text(get("/present/", status=400, sheet=SHEET, ladder=2), "#errors")


def test_the_projector_goes_from_ladder_to_ladder_and_the_teachers_page_spoils_none(post, get):
    page = post("/teach/", way="ladders", ladders="cat cot dot dog\npig pin pen hen")
    first = get(href(page, "Project ladder 1"))
    second = get(href(first, "Next ladder"))
    assert ladder(second, "#stage li:not(.veiled)").split()[0] == "pig"
    assert "Step 0 of 3" in text(second, ".controls")
    assert "Next ladder" not in text(second, ".controls")
    for folded in page.select("details:not([open])"):
        folded.decompose()
    assert not words_in(page) & {"cot", "dot", "pin", "pen"}


def test_a_pupil_goes_from_each_puzzle_to_the_next(get):
    sheet = get("/worksheet/?puzzles=cat-dog,pig-hen,cold-warm&hints=0")
    url = href(sheet, "Play ladder 1")
    assert not get(url).select("#hint")
    for number, rungs in [(2, "cot dot"), (3, "pin pen")]:
        url = href(get(f"{url}&guess={rungs}"), "Next ladder")
        assert text(get(url), "main") == text(get(href(sheet, f"Play ladder {number}")), "main")
    assert get(f"{url}&guess=cord word worm").find(id="solved")


def test_the_key_spells_out_no_rare_answer_for_an_easy_sheet(get):
    easy = get("/worksheet/?puzzles=tar-sub&key=1")
    assert not easy.select(".others")
    assert "sab" in text(get("/worksheet/?puzzles=tar-sub&key=1&list=all"), ".others")


def test_a_key_speaks_only_of_what_it_and_its_sheet_have(get):
    assert text(get("/worksheet/?puzzles=tar-sub&key=1&clues=1&bank=1"), ".instruction") == ""
    said = text(get("/worksheet/", sheet=SHEET, key=1, clues=1), ".instruction")
    assert said == "The other answers below fit the boxes, but not always the clues."


def test_the_key_leads_to_the_class_page(get):
    assert href(get("/worksheet/", sheet=SHEET, key=1), "Pupils’ sheet").startswith("/class/?")


def test_pictures_take_the_room_that_is_left(get):
    page = get("/worksheet/", sheet=pack_sheet(sheet_of("cat hat bat rat")), pictures=1)
    assert page.select(".side.picture-40")
    four = sheet_of("cat hat bat rat", "goat boat boot foot", "pig pin pen hen", "cow bow box fox")
    assert get("/worksheet/", sheet=pack_sheet(four), pictures=1).select(".side.picture-20")


def test_the_instruction_explains_the_marks_and_codes(get):
    assert "heavy box" in text(get("/worksheet/", sheet=SHEET, mark=1), "#sheet")
    assert "Scan a code" in text(get("/worksheet/", sheet=SHEET, qr=1), "#sheet")


def test_the_bank_has_a_word_for_each_blank(get):
    twice = pack_sheet(sheet_of("cat cot cog dog", "cat cot cog log"))
    page = get("/worksheet/", sheet=twice, bank=1)
    assert len(page.select("#bank span")) == len(page.select(".blank")) == 4


def test_supports_make_versions_of_one_sheet(get):
    plain = get("/worksheet/", sheet=SHEET)
    assert not words_in(plain) & {"cot", "dot"}
    assert not plain.select(".clue, #sheet mark, #bank, .qr")
    easier = get("/worksheet/", sheet=SHEET, clues=1, mark=1, bank=1, qr=1)
    assert text(easier, "#bank span") == "cot dot"
    assert [[box.name for box in row] for row in easier.select(".blank")] == [
        ["b", "mark", "b"],
        ["mark", "b", "b"],
    ]
    assert easier.select("svg.qr")


def test_an_edited_clue_is_pinned_in_the_link(post, get):
    page = post("/teach/", sheet=SHEET, clues=1, **{"clue-cot": "Where <Sam> naps"})
    sheet = get(href(page, "Open the sheet to print"))
    assert [each.text for each in sheet.select(".clue")] == [
        "Where <Sam> naps",
        ENGLISH.clue("dot"),
    ]
    page = post("/teach/", sheet=SHEET, **{"clue-cot": "a Cot"})
    assert "has the answer in it" in text(page, "#errors")
    assert page.find(id="clue-cot")["value"] == "a Cot"


def test_clues_too_long_for_a_link_are_refused_and_kept(post):
    page = post("/teach/", count=30, length=5, steps=10, list="common")
    noise = iter(random_words(300, 90))
    fields = {box["name"]: next(noise) for box in page.select("[name^=clue-]")}
    page = post("/teach/", sheet=page.select_one("[name=sheet]")["value"], **fields)
    assert "too long to fit" in text(page, "#errors")
    assert {box["name"]: box["value"] for box in page.select("[name^=clue-]")} == fields


def test_pairs_with_clues_use_only_words_that_have_one(get):
    url = "/worksheet/?puzzles=pal-all&list=all&key=1"
    assert "aal" in ladder(get(url), "#sheet")
    assert "aal" not in ladder(get(f"{url}&clues=1"), "#sheet")


def test_the_key_says_when_other_answers_are_right(get):
    assert "cat, cot, cog, dog" in text(get("/worksheet/", sheet=SHEET, key=1), ".others")
    assert not get("/worksheet/", sheet=SHEET, key=1, mark=1).select(".others")


def test_a_pinned_sheet_outlives_a_word_list(get):
    gone = pack_sheet(sheet_of("cat cax cox"))
    assert ladder(get("/worksheet/", sheet=gone, key=1), "#sheet") == "cat cax cox"
    assert get(href(get("/worksheet/", sheet=gone), "Play ladder 1") + "&guess=cax").find(
        id="solved"
    )


def test_qr_codes_on_localhost_get_a_warning(client, settings):
    def warned():
        url = f"/worksheet/?sheet={SHEET}&qr=1"
        return b'id="localhost"' in client.get(url, headers={"host": "127.0.0.1:8000"}).content

    assert warned()
    settings.BASE_URL = "https://ladders.example"
    assert not warned()


def packed(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET[:-3],
        "4" + SHEET[1:],
        "1.é",
        packed(b" " * 5_000_000),
        packed(b"[" * 50_000),
        packed(b'{"list":[],"ladders":["cat cot"],"clues":{}}'),
        packed(b'{"list":"easy","ladders":["c<t cot"],"clues":{}}'),
        packed(b'{"list":"easy","ladders":["cat dog"],"clues":{}}'),
        packed(b'{"list":"easy","ladders":["cat cot dot"],"clues":{"cot":"\\ud800"}}'),
        packed(b'{"list":"easy","ladders":["cat cot dot"],"clues":{"\\ud800":"a"}}'),
    ],
    ids=range(10),
)
def test_a_damaged_link_is_named(get, sheet):
    for path in ("/worksheet/", "/teach/"):
        assert "damaged" in text(get(path, status=400, sheet=sheet), "#errors")


def test_clues_are_not_shrunk_to_save_a_page(get):
    sheet = sheet_of(
        "heart hear heap leap lead bead beat",
        "shell shall hall ball bald band sand",
        "sled seed feed feel fell fill hill",
        "trip rip ripe rise rose hose home",
    )
    sides = get("/worksheet/", sheet=pack_sheet(sheet), clues=1).select(".side")
    sizes = [name for side in sides for name in side["class"] if name.startswith("type-")]
    assert min(int(size.removeprefix("type-")) for size in sizes) >= 12
