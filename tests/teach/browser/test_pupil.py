"""A pupil's week: the class page, the board, and the next pupil at the same computer."""

import pytest
from playwright.sync_api import expect

from laddersite.core.sheet_link import pack_sheet
from tests.browsing import expect_ladder, guess, press
from tests.solver.worksheets.making import sheet_of

SHEET = pack_sheet(sheet_of("cat cot dot dog", "pig pin pen hen", clues={"cot": "A baby's ___"}))
CLASS = f"/class/?sheet={SHEET}&clues=1&qr=1&title=Pets"
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = ({ text, voice }) => said.push([text.split(/\\s+/).join(" "), voice.lang]);
"""


def test_the_class_page_ticks_keeps_sums_up_and_starts_afresh(page):
    page.goto(CLASS)
    expect(page.locator("#progress, .qr").locator("visible=true")).to_have_count(0)
    press(page, "Start playing")
    press(page, "Hint")
    guess(page, "cot dot")
    press(page, "Next ladder")
    guess(page, "pin")
    expect_ladder(page, "pig pin", "#rungs")

    page.goto(CLASS)
    expect(page.locator("#sheet .tools a")).to_have_text(["Done", "Carry on"])
    expect(page.locator("#summary")).to_have_value(
        "Pets\nLadders done: 1 of 2\nHints taken: 1\n"
        "Ladder 1: done. Hints: 1\nLadder 2: started. Hints: 0"
    )
    press(page, "Carry on")
    expect_ladder(page, "pig pin", "#rungs")

    page.goto(CLASS)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Start afresh")
    expect(page.locator("#sheet .tools a")).to_have_text(["Play", "Play"])
    press(page, "Start playing")
    expect_ladder(page, "cat", "#rungs")


@pytest.mark.parametrize(
    ("voices", "said"),
    [
        ('[{lang: "en-US", localService: false}, {lang: "fr-FR", localService: true}]', []),
        (
            '[{lang: "en-GB", localService: true}]',
            [["A baby's blank . Change one letter.", "en-GB"]],
        ),
    ],
)
def test_only_the_devices_own_voice_for_the_language_reads_aloud(page, voices, said):
    page.add_init_script(VOICES % voices)
    page.goto(f"/play/?sheet={SHEET}&clues=1")
    button = page.get_by_role("button", name="Read aloud")
    expect(button).to_have_count(len(said))
    if said:
        button.click()
    assert page.evaluate("said") == said


def test_tomorrows_sheet_avoids_the_pairs_that_this_browser_has_seen(page):
    page.goto(f"/teach/?sheet={SHEET}")
    page.goto("/teach/")
    press(page, "Make the worksheet")
    pairs = page.locator("#editor").get_attribute("data-pairs").split(",")
    assert pairs[:2] == ["cat-dog", "hen-pig"]
    press(page, "Another sheet")
    later = page.locator("#editor").get_attribute("data-pairs").split(",")
    assert (later[:5], len(set(later))) == (pairs, 8)
