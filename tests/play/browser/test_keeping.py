"""Games that resume, a record that is carried, and a board in another site's frame."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from laddersite.core.sheet_link import pack_sheet
from tests.browsing import expect_ladder, guess, press
from tests.solver.worksheets.making import sheet_of
from tests.test_released import LOCAL_STORAGE

PUZZLE = "/play/?start=cold&end=warm&list=easy"
SHEET = f"/play/?sheet={pack_sheet(sheet_of('cold cord card ward warm'))}&ladder=1"
WON = {"game": "", "played": True, "solved": True, "over": 0}


@pytest.mark.parametrize("url", [PUZZLE, SHEET])
def test_back_leaves_the_page_and_the_game_is_there_afterwards(page, url):
    page.goto("/play/")
    page.goto(url)
    for word in ["cord", "card"]:
        guess(page, word)
    expect_ladder(page, "cold cord card", "#rungs")
    page.go_back()
    expect(page.locator("#today")).to_be_visible()
    page.goto(f"{url}&hints=0")
    expect_ladder(page, "cold cord card", "#rungs")


def test_the_play_page_offers_a_half_done_game_which_can_be_cleared(page):
    page.goto(PUZZLE)
    guess(page, "cord")
    expect_ladder(page, "cold cord", "#rungs")
    page.goto("/play/")
    press(page, "cold to warm")
    press(page, "Clear the board and start again")
    expect_ladder(page, "cold", "#rungs")
    page.goto(PUZZLE)
    guess(page, "bold")
    expect_ladder(page, "cold bold", "#rungs")


def device(new_page, stores):
    page = new_page("phone", timezone_id="UTC")
    page.clock.set_fixed_time("2026-12-25T12:00:00Z")
    page.goto("/play/record/")
    for key, content in stores.items():
        page.evaluate("([key, it]) => localStorage.setItem(key, it)", [key, json.dumps(content)])
    page.reload()
    return page


def stores_of(page):
    return {key: json.loads(text) for key, text in page.evaluate("({...localStorage})").items()}


def test_a_carried_record_merges_and_a_damaged_one_changes_nothing(new_page):
    released = LOCAL_STORAGE["word-ladder:play"]
    other = {"version": 1, "days": {"2026-12-25": WON}}
    old = device(
        new_page,
        {"word-ladder:play": released, "word-ladder:play:es": other, "word-ladder:clues": other},
    )
    expect(old.locator("#record-link")).not_to_have_value("")
    link = old.locator("#record-link").input_value()
    further = {"game": "rungs=glide,slide", "played": False, "solved": False, "over": None}
    days = {"2026-12-23": WON, "2026-12-24": further, "2026-12-25": further}
    new = device(new_page, {"word-ladder:play": {"version": 1, "days": days}})
    before, code = stores_of(new), urlsplit(link).fragment
    for damaged in ["hello", code[:-9], code[:40] + code[40:].swapcase()]:
        new.reload()
        new.locator("#code").fill(damaged)
        press(new, "Add it to my record")
        expect(new.locator("#taken")).to_contain_text("nothing has changed")
    new.goto(link)
    expect(new.locator("#offered dt")).to_have_count(3)
    assert stores_of(new) == before
    press(new, "Add it to my record")
    expect(new.locator("#held")).to_contain_text("3 days. A streak of 2. 1 tick")
    after = stores_of(new)
    assert after["word-ladder:play"]["days"] == {
        "2026-12-23": WON,
        "2026-12-24": released["days"]["2026-12-24"],
        "2026-12-25": further | {"played": True},
    }
    for key in ["word-ladder:play:es", "word-ladder:clues"]:
        assert after[key]["days"] == other["days"]


@pytest.mark.parametrize("scripts", [True, False])
def test_an_embedded_board_is_played_with_storage_blocked(new_page, server, tmp_path, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto(PUZZLE)
    code = page.locator("#embed-code").input_value()
    host = tmp_path / "host.html"
    host.write_text(code.replace("<iframe", '<iframe sandbox="allow-forms allow-scripts"'))
    page.goto(host.as_uri())
    frame = page.frame_locator("iframe")
    for word in ["bold", "Undo", "cord card ward"]:
        if word == "Undo":
            frame.get_by_role("link", name=word).click()
            expect(frame.locator("#rungs li")).to_have_count(1)
        else:
            frame.locator("#guess").fill(word)
            frame.locator("#guess").press("Enter")
    expect(frame.locator("#solved")).to_contain_text("right on par")
    assert frame.locator("#score").input_value().endswith(server.url + PUZZLE)
