import base64
import zlib
from urllib.parse import parse_qs, urlsplit

import pytest

from laddersite.core.sheet_link import pack_sheet
from solver import lexicon
from solver.languages import ENGLISH
from tests.pages import href, ladder, text, words_in
from tests.samples import is_ladder, random_words
from tests.solver.worksheets.making import sheet_of

SHEET = pack_sheet(sheet_of("cat cot dot dog"))


def ladders(page):
    return [chain.text for chain in page.select("#answers .chain")]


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


def test_one_pairs_end_is_not_anothers_answer_or_the_teacher_is_told(post):
    page = post("/teach/", way="pairs", pairs="pig hen\npeg ten")
    assert ladders(page)[0] == "pig pin pen hen"
    assert not page.select("#notes")
    page = post("/teach/", way="pairs", pairs="cat dog\ncot hit")
    assert text(page, "#notes") == "Ladder 1: One of its answers is printed in ladder 2."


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


def test_past_30_ladders_the_rest_are_named(post):
    page = post("/teach/", way="pairs", pairs="cat dog\n" * 32)
    assert "Lines from 31 on" in text(page, "#errors")
    assert "30 ladders ready" in text(page, "#partial")


def test_a_sheet_that_cannot_be_made_says_what_can(post):
    assert "Choose 3 letters" in text(post("/teach/", list="cvc", length=5), "#errors")
    asked = "ages 5 to 6, this theme, no adding or taking away letters"
    assert asked in text(post("/teach/", count=30, age=5, theme="farm"), "#errors")
    assert "Enter your words" in text(post("/teach/", way="pairs"), "#errors")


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


def test_a_word_with_no_clue_is_flagged(post):
    assert "aal" in text(post("/teach/", way="ladders", ladders="pal aal all", clues=1), "#notes")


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
