"""The teacher's page: editing in place, and the links that it hands out."""

import re

import pytest

from laddersite.core.sheet_link import pack_sheet
from tests.pages import href, ladder, text, words_in
from tests.samples import random_words
from tests.solver.worksheets.making import sheet_of
from tests.teach.answers import ladders

LADDERS = ["cat cot dot dog", "pig pin pen hen", "mud mug jug jog"]
SHEET = pack_sheet(sheet_of(*LADDERS))


@pytest.fixture
def send(post):
    """Send a page's form as a browser would, with some fields changed."""

    def submit(page, **changes):
        form = page.select_one("main form")
        fields = {area["name"]: area.text.removeprefix("\n") for area in form.select("textarea")}
        for box in form.select("input[name]:not([type=file])"):
            if box.get("type") not in ("checkbox", "radio") or box.has_attr("checked"):
                fields[box["name"]] = box["value"]
        for option in form.select("option[selected]"):
            fields[option.find_parent("select")["name"]] = option["value"]
        changes = {re.sub("^(clue|ladder|say)_", r"\1-", k): v for k, v in changes.items()}
        return post(form["action"], **fields | changes)

    return submit


@pytest.fixture
def teachers(get):
    return get("/teach/", sheet=SHEET, title="Pets", clues=1, bank=1)


def class_link(page):
    return page.find(id="pupils-link")["value"]


@pytest.mark.parametrize("change", [{"do": "swap-2"}, {"ladder_2": "farm arm ram"}])
def test_replacing_one_ladder_keeps_the_own_clue_and_all_else(teachers, send, change):
    page = send(send(teachers, clue_cot="Where Sam naps"), **change)
    first, second, third = ladders(page)
    assert [first, third] == LADDERS[::2]
    assert second != LADDERS[1]
    assert class_link(page).endswith("&title=Pets&clues=1&bank=1")
    assert page.select_one(".clue").text == "Where Sam naps"


def test_any_button_sends_what_was_typed(teachers, send):
    page = send(teachers, do="up-2", clue_cot="Where Sam naps", title="Zoo", add="at cat cot")
    assert ladders(page) == [LADDERS[1], LADDERS[0], LADDERS[2], "at cat cot"]
    assert (text(page, "h1"), text(page, ".clue").count("Where Sam naps")) == ("Zoo", 1)


@pytest.mark.parametrize("change", [{"clue_cot": "Sam’s bed"}, {"do": "remove-3"}, {"bank": ""}])
def test_the_teacher_is_told_that_a_change_makes_new_links(teachers, send, change):
    page = send(teachers, **change)
    assert "the links are new" in text(page, "#new-links")
    assert class_link(page) != class_link(teachers)


def test_with_no_change_the_links_are_not_new(teachers, send):
    page = send(teachers)
    assert (page.find(id="new-links"), class_link(page)) == (None, class_link(teachers))


def test_an_error_keeps_the_sheet_and_edits_and_withholds_the_old_links(teachers, send):
    typed = {"clue-cot": "A cot", "clue-pin": "It pricks", "ladder-3": "at cat bat", "title": "Zoo"}
    page = send(teachers, **typed)
    assert "has the answer in it" in text(page, "#errors")
    assert {name: page.find(id=name)["value"] for name in typed} == typed
    assert SHEET in page.find(id="editor")["action"]
    assert not page.select("#pupils-link, main a[href*='sheet=']")
    page = send(page, clue_cot="Where Sam naps")
    assert (ladders(page)[2], text(page, "h1")) == ("at cat bat", "Zoo")
    assert "It pricks" in text(page, ".clue")
    assert page.find(id="new-links")


def test_a_ladder_has_its_own_title_and_clues_everywhere(get, send):
    page = get("/teach/", sheet=pack_sheet(sheet_of("cat cot dot", "hot cot cog")), clues=1)
    page = send(page, **{"title-2": "Bed <time>", "clue-cot": "One", "clue-2-cot": "Two"})
    page = send(send(page, do="up-2"), ladder_1="hot cot cut")
    sheet = get(class_link(page))
    assert text(sheet, ".ladder-title, .clue") == "Bed <time> Two One"
    for other in (get(href(sheet, "Play ladder 1")), get(href(page, "Project ladder 1"))):
        assert "Bed <time>" in text(other, "main")
        assert "Two" in text(other, ".clue")
    assert "too long" in text(send(page, **{"title-1": "x" * 61}), "#errors")


def test_a_clue_sent_for_a_word_alone_is_its_clue_throughout(post):
    sheet = pack_sheet(sheet_of("cat cot dot", "hot cot cog"))
    assert text(post("/teach/", sheet=sheet, clues=1, **{"clue-cot": "Bed"}), ".clue") == "Bed Bed"


def test_carrying_on_keeps_the_title_and_supports(post, send):
    page = post("/teach/", way="pairs", pairs="cat dog\nzebra horse")
    page = send(page, title="Week 3", mark="1", carry_on="")
    assert class_link(page).endswith("&title=Week%203&mark=1")


def test_the_word_report_names_every_word_on_both_pages(post, send):
    typed = "ship shop rhythm can't accidentally thick"
    makers = post("/teach/", way="spelling", spelling=typed)
    teachers = send(makers, carry_on="")
    for page in (makers, teachers, send(teachers, title="Week 3")):
        assert set(typed.split()) <= set(re.findall("[a-z']+", text(page, "#word-report")))


def test_a_foreign_sheet_can_have_none_of_our_words(post, send, get):
    page = post(
        "/teach/", way="ladders", ladders="sol sal mal mar\naño uño uno", foreign=1, clues=1, qr=1
    )
    typed = {"title": "Escaleras", "instruction": "Cambia una letra", "say_name": "Nombre"}
    sheet = get(class_link(send(page, **typed, clue_sal="Sazona")))
    assert text(sheet, ".head, .says") == "Escaleras Nombre Date Cambia una letra 1 Sazona 2"
    assert ladder(sheet, ".given") == "sol mar año uno"


def test_picture_words_are_credited_on_paper_and_the_wall(post, get):
    page = post("/teach/", age=5, theme="pictures", clues=1)
    sheet = get(class_link(page))
    assert len(sheet.select(".answer img")) == len(sheet.select(".answer")) > 0
    assert "OpenMoji" in text(sheet, ".credit")
    assert "OpenMoji" in text(get(href(page, "Project the sheet")), ".telling")


@pytest.mark.parametrize("tail", ["", ".", ")", ").", "&key=1", "&pupils=0&key=1"])
@pytest.mark.parametrize("look", ["", "&clues=1"])
def test_the_class_link_opens_whatever_clings_to_it(get, look, tail):
    page = get(f"/class/?sheet={SHEET}{look}{tail}")
    assert ladder(page, ".given") == "cat dog pig hen mud jog"
    assert bool(page.select(".clue")) == bool(look)
    assert {a["href"].partition("?")[0] for a in page.select("a[href*='sheet=']")} == {"/play/"}
    assert not words_in(page) & {"cot", "pin", "mug"}


def test_the_class_link_cut_at_any_point_has_no_way_to_the_key(client):
    link = f"/class/?sheet={SHEET}&title=Pets&clues=1"
    for length in range(len("/class"), len(link)):
        response = client.get(link[:length], follow=True)
        assert response.status_code in (200, 400)
        assert not re.search(r"key=|Answer key|/(teach|worksheet|present)/\?", response.text)


@pytest.mark.parametrize(
    "link",
    [f"/class/?sheet={SHEET[:20]}", f"/play/?sheet={SHEET[:20]}", f"/play/?sheet={SHEET}&ladder=9"],
)
def test_a_pupils_damaged_link_says_so_and_leads_nowhere(client, link):
    response = client.get(link)
    assert response.status_code == 400
    assert 'id="errors"' in response.text
    assert re.findall(r'<a [^>]*href="([^"]*)', response.text) == ["#main"]


def test_the_class_link_has_a_preview(teachers, get):
    page = get(class_link(teachers))
    assert page.find(property="og:url")["content"] == class_link(teachers)
    assert re.fullmatch(r"http://.*\.png", page.find(property="og:image")["content"])


def test_a_link_too_long_for_google_classroom_is_not_offered(post, send):
    page = post("/teach/", count=30, clues=1)
    names = [box["name"] for box in page.select("[name^=clue-]")]
    page = send(page, **dict(zip(names, random_words(len(names), 45), strict=True)))
    assert len(class_link(page)) > 2_024
    assert not page.select("a[href*='classroom.google']")
    assert "too long for Google Classroom" in text(page, "#no-classroom")


def test_the_projectors_links_run_the_whole_sheet_both_ways(get):
    page, seen = get("/present/", sheet=SHEET), []
    for button in ["Next rung"] * 11 + ["Back"] * 11:
        page = get(href(page, button))
        seen.append((int(text(page, ".kicker").split()[1]), int(text(page, "#shown"))))
    steps = [(number, shown) for number in (1, 2, 3) for shown in range(4)]
    assert seen == steps[1:] + steps[-2::-1]


def test_teach_leads_to_word_chains(get):
    assert href(get("/teach/"), "Make a phonics word chain") == "/chain/"


def test_a_clue_can_be_reported_wherever_it_is_shown(get, settings):
    settings.CONTACT = "mailto:words@ladders.example"
    for path in ("teach", "worksheet", "class", "play", "present"):
        assert "Report a word or clue" in get(f"/{path}/?sheet={SHEET}&ladder=1&clues=1").text


def test_french_clues_that_come_back_unchanged_stay_ours(get, send):
    sheet = pack_sheet(sheet_of("pie prie prix", "jouer jouez joues", words="fr-easy"))
    page = get("/fr/teach/", sheet=sheet, clues=1)
    assert "\N{NO-BREAK SPACE}" in page.find(attrs={"name": "clue-prie"})["value"]
    assert class_link(send(page)) == class_link(page)
