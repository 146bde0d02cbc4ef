"""A sheet from the maker through an edit to paper, a pupil's screen and the wall."""

import pytest
from playwright.sync_api import expect

from laddersite.core.sheet_link import pack_sheet
from tests.browsing import expect_ladder, guess, press
from tests.solver.worksheets.making import sheet_of
from tests.teach.browser.test_teach import printed

SHEET = pack_sheet(sheet_of("cat cot dot dog", "pig pin pen hen"))
CLUE = "Where Sam naps"


def edit_clue(page, word="cot", clue=CLUE):
    page.get_by_text("Edit ladder 1").click()
    page.get_by_label(f"Clue for {word}").fill(clue)


def expect_step(page, ladder, step):
    page.wait_for_load_state()
    expect(page.locator(".kicker")).to_contain_text(f"Ladder {ladder} of")
    expect(page.locator("#shown")).to_have_text(str(step))


def click_to(page, key, ladder, step):
    """Press a clicker's key, and wait until the page that it leads to can hear the next."""
    page.keyboard.press(key)
    expect_step(page, ladder, step)
    page.wait_for_load_state()


def test_one_puzzle_on_paper_screen_and_wall(page, new_page):
    page.goto("/teach/")
    page.get_by_label("My whole ladders").check()
    page.get_by_label("Your ladders").fill("cat cot dot dog\npig pin pen hen")
    page.get_by_label("Title").fill("Pets")
    press(page, "Make the worksheet")
    edit_clue(page)
    page.get_by_text("Edit ladder 2").click()
    page.locator("#ladder-2").fill("cat hat mat bat")
    press(page, "Update the sheet")
    expect(page.locator("#new-links")).to_be_in_viewport()
    class_link = page.locator("#pupils-link").input_value()

    press(page, "Open the sheet to print")
    expect(page.locator("#sheet")).to_be_visible()
    [paper] = printed(page, "A4")
    assert "Pets" in paper
    assert CLUE in paper

    pupil = new_page("phone")
    pupil.goto(class_link)
    press(pupil, "Start playing")
    expect(pupil.locator(".clue")).to_have_text(CLUE)
    guess(pupil, "cot")
    expect_ladder(pupil, "cat cot", "#rungs")
    guess(pupil, "cog")
    expect(pupil.locator("#errors")).to_contain_text("doesn’t fit the clue")
    guess(pupil, "dot")
    press(pupil, "Next ladder")
    expect(pupil.locator(".kicker")).to_contain_text("2 of 2")
    guess(pupil, "hat")
    expect_ladder(pupil, "cat hat", "#rungs")
    guess(pupil, "mat")
    expect(pupil.locator("#solved")).to_contain_text("That was the last one")

    press(page, "Teacher’s page")
    press(page, "Project the sheet")
    expect(page.locator(".clue:visible")).to_have_text(CLUE)
    steps = [(ladder, step) for ladder in (1, 2) for step in range(4)]
    for place in steps[1:]:
        click_to(page, "PageDown", *place)
    expect(page.locator(".clue:visible")).to_have_text("That’s the whole sheet!")
    for place in steps[-2::-1]:
        click_to(page, "PageUp", *place)


def test_the_projector_ignores_blank_keys_and_outlasts_a_reload(page):
    page.goto(f"/present/?sheet={SHEET}")
    click_to(page, "PageDown", 1, 1)
    for key in (".", "b", "Escape"):
        click_to(page, key, 1, 1)
    page.reload()
    expect_step(page, 1, 1)
    page.get_by_role("link", name="Next ladder").focus()
    click_to(page, "Space", 2, 0)


def test_a_sheet_is_edited_without_javascript(new_page):
    page = new_page("phone", java_script_enabled=False)
    page.goto(f"/teach/?sheet={SHEET}&clues=1")
    edit_clue(page)
    press(page, "Move ladder 1 later")
    expect(page.locator("#card-2 .clue").first).to_have_text(CLUE)
    page.get_by_label("Another ladder").fill("farm arm ram")
    page.get_by_label("Another ladder").press("Enter")
    expect(page.locator("#card-3")).to_be_in_viewport()
    press(page, "Remove ladder 1")
    expect(page.locator("#answers li")).to_have_text(["cat cot dot dog", "farm arm ram"])
    expect(page.locator("#new-links")).to_be_in_viewport()


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "no-scripts"])
def test_nothing_typed_is_lost_to_back_even_after_an_error(new_page, has_scripts):
    page = new_page(java_script_enabled=has_scripts)

    def visit_the_guide():
        press(page, "Read the guide")
        expect(page.locator("h1")).to_have_text("A guide for teachers")
        page.go_back()

    page.goto(f"/teach/?sheet={SHEET}&clues=1")
    edit_clue(page)
    visit_the_guide()
    expect(page.locator("#clue-cot")).to_have_value(CLUE)
    if not has_scripts:
        page.locator("#card-1 details").evaluate("each => (each.open = true)")
    page.locator("#clue-dot").fill("A dot")
    press(page, "Update the sheet")
    expect(page.locator("#errors")).to_contain_text("has the answer in it")
    assert SHEET in page.url
    visit_the_guide()
    expect(page.locator("#clue-cot")).to_have_value(CLUE)
    expect(page.locator("#clue-dot")).to_have_value("A dot")


def test_a_stale_bookmark_leads_to_the_newest_sheet_until_she_forgets_it(page):
    bookmark = f"/teach/?sheet={SHEET}&title=Pets&clues=1"
    page.goto(bookmark)
    edit_clue(page)
    press(page, "Update the sheet")
    expect(page.locator("#new-links")).to_be_visible()
    page.wait_for_url(lambda url: "replaces" not in url)
    page.goto(bookmark)
    press(page, "Open the newest version")
    expect(page.locator(".clue").first).to_have_text(CLUE)

    press(page, "Make a different sheet")
    expect(page.locator("#recent li a")).to_have_text(["Pets"])
    expect(page.locator("#recent")).to_contain_text("Safari deletes it after seven days")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Forget these sheets")
    expect(page.locator("#recent")).to_be_hidden()
    assert SHEET[:8] not in page.evaluate("JSON.stringify(localStorage)")


def test_a_damaged_list_of_recent_sheets_is_ignored(page):
    page.goto("/teach/")
    for kept in ("{", "null", '{"format": 1, "sheets": [null, {"url": 3}]}', '{"format": 2}'):
        page.evaluate("kept => localStorage.setItem('recent-sheets', kept)", kept)
        page.reload()
        expect(page.locator("#recent")).to_be_hidden()
