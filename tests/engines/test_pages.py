"""Each kind of page in WebKit and Firefox. One file, since pytest-xdist would start both browsers
again for each."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops
from selenium.webdriver import Keys

from laddersite.core.sheet_link import pack_sheet
from tests.clues.test_setter import FORMAT_1 as CLUE_LADDER
from tests.network import network_to
from tests.solver.worksheets.making import sheet_of

# Selenium warns of a call that it makes itself.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

SHEET = sheet_of("cat cot dot dog", "mud mug jug jog", words="all")
LADDER = "#ladder .tiles"
RUNGS = "#rungs .tiles"
PROJECTED = "#stage .tiles:not(.blank)"
SAVED = "Saved on this device"


def solve(browser, start, end):
    browser.fill("#start", start)
    browser.fill("#end", f"{end}\n")


def test_solving(browser):
    browser.open("/")
    solve(browser, "head", "tail")
    browser.expect_words(LADDER, "head heal heil hail tail")
    browser.press("Avoid heil")
    browser.expect_words(".cards b", "5 6 17")
    assert browser.fits()
    solve(browser, "walk", "run")
    browser.press("Allow adding and removing letters")
    browser.expect_words(".cards b", "5 6 20")


def test_a_clue_ladder(browser):
    browser.open(f"/clues/play/?puzzle={CLUE_LADDER}")
    browser.texts("#rows .chosen")
    browser.type("wardcordcard")
    browser.expect("#message", "All correct")
    browser.drag('[data-place="3"]', '[data-place="2"]')
    browser.expect("#message", "Unlocked")
    browser.open(f"/clues/play/?puzzle={CLUE_LADDER}")
    browser.expect("#message", "Unlocked")
    for key in "coldwarm":
        browser.click(f"[data-key={key}]")
    browser.expect("#solved", "Flawless")
    assert browser.fits()


def test_the_changed_letter_is_underlined(browser):
    """To the eye: taking the line away changes the picture."""

    def picture():
        whole = Image.open(BytesIO(browser.screenshot())).convert("L")
        return whole.crop((0, 0, whole.width // 2, whole.height))  # A scroll bar fades away.

    browser.open("/?start=cat&end=cot")
    assert browser.style("#ladder mark", "textDecorationLine") == {"underline"}
    before = picture()
    browser.run("() => { document.querySelector('#ladder mark').style.textDecoration = 'none' }")
    changed = ImageChops.difference(before, picture()).point(lambda level: level > 100)
    left, top, right, bottom = changed.getbbox()
    assert right - left > 3 * (bottom - top)


def tap(browser, keys):
    """Press these keys of the on-screen keyboard: the letters of a word, or a list."""
    for key in keys:
        browser.click(f"#keys [data-key={key}]")


def test_a_puzzle_is_played_to_its_finish_with_real_keys(browser):
    browser.open("/play/?start=cold&end=warm")
    browser.type("cxld\n")
    browser.expect("#errors", "xld")
    browser.type(f"corx{Keys.BACKSPACE}d\ncard\n")
    browser.expect_words(RUNGS, "cold cord card")
    assert browser.style("#rungs mark", "textDecorationLine") == {"underline"}
    browser.click("#undo .button")
    browser.expect_words(RUNGS, "cold cord")
    browser.click("#hint .button")
    browser.texts("#hints li")
    browser.type("word\nworm\n")
    browser.expect_words(RUNGS, "cold cord word worm warm")
    browser.expect("#solved", "4 steps")
    assert browser.fits()


def test_a_puzzle_is_played_to_its_finish_with_the_keys_on_the_screen(browser):
    browser.open("/play/?start=cat&end=dog")
    tap(browser, [*"cox", "Backspace", "t"])
    browser.expect_words("#entry .tiles", "cot")
    tap(browser, ["Enter"])
    browser.expect_words(RUNGS, "cat cot")
    browser.click("#rungs li:last-child .tiles > :first-child")
    tap(browser, "d")
    browser.expect_words(RUNGS, "cat cot dot dog")
    browser.expect("#solved", "3 steps")


def test_a_sheet_is_made_and_a_pupil_plays_from_it(browser):
    browser.open("/teach/")
    browser.click(".maker .primary")
    browser.click("#answers summary")
    ladders = [ladder.split() for ladder in browser.texts("#answers li")]
    assert browser.fits()

    browser.navigate(browser.value("#pupils-link"))
    assert len(browser.texts("#sheet a[href*='ladder=']")) == len(ladders)
    assert browser.fits()
    browser.click("#sheet a[href*='ladder=2']")
    browser.expect_words(RUNGS, ladders[1][0])
    for count, word in enumerate(ladders[1][1:], 1):
        if len(browser.texts(RUNGS)) == count:  # The last step may fill itself in.
            browser.type(f"{word}\n")
            browser.texts(RUNGS, lambda rungs, word=word: word in rungs)
    browser.expect_words(RUNGS, " ".join(ladders[1]))
    browser.click("#solved a[href*='ladder=3']")
    browser.expect_words(RUNGS, ladders[2][0])


def test_a_sheet_is_projected_by_tap_and_by_clicker(browser):
    browser.open(f"/present/?sheet={pack_sheet(SHEET)}")
    browser.expect_words(PROJECTED, "cat dog")
    first = browser.texts("#prompts > *")
    browser.click("#stage")
    browser.expect_words(PROJECTED, "cat cot dog")
    assert browser.style(f"{PROJECTED} mark", "textDecorationLine") == {"underline"}
    browser.type(Keys.PAGE_DOWN * 2)
    browser.expect_words(PROJECTED, "cat cot dot dog")
    assert browser.texts("#prompts > *") != first
    browser.click(".next")
    browser.expect_words(PROJECTED, "mud jog")
    browser.type(Keys.ARROW_LEFT)
    browser.expect_words(PROJECTED, "cat cot dot dog")
    assert browser.fits()


def test_a_chain_is_made_and_projected(browser):
    browser.open("/chain/")
    browser.run("() => { document.getElementById('lesson').value = 'ufli-45' }")
    browser.click("#chain-form .primary")
    words = browser.labels(".script .sounds")
    assert len(words) == 10
    assert browser.style(".script mark", "fontWeight") == {"700"}
    assert browser.fits()

    browser.click("a[href^='/chain/present/']")
    shown = "#stage .sounds:not(.empty)"
    browser.expect_words(shown, words[0])
    browser.click(".next")
    browser.expect_words(shown, " ".join(words[:2]))
    browser.type(" " * 8 + Keys.ARROW_LEFT)
    browser.expect_words(shown, " ".join(words[7:9]))
    assert browser.fits()


@pytest.fixture
def network(browser, server):
    with network_to(server) as network:
        browser.site = network.url
        yield network


def test_saving_is_tried_again_and_then_the_solver_needs_no_connection(browser, network):
    network.faults |= {"/offline/words.txt": "cut_halfway", "/sw.js": "fail"}
    browser.open("/offline/")
    browser.expect("#status", "could not be downloaded")
    del network.faults["/offline/words.txt"]
    browser.click("#status .download-again")
    browser.expect("#status", "could not be saved")
    network.faults = {"/offline/words.txt": "cut_halfway"}
    browser.click("#save-again")
    browser.expect("#status", "could not be saved")
    network.faults.clear()
    browser.click("#save-again")
    browser.expect("#status", SAVED)

    network.faults["*"] = "stall"
    browser.open("/?start=walk&end=run&list=easy&moves=resize")
    browser.expect_words(LADDER, "walk talk tank tan ran run")
    assert browser.style("#ladder mark", "textDecorationLine") == {"underline"}

    network.disconnect()
    browser.open("/play/")
    browser.expect("#needs-connection", "open this page")
    solve(browser, "head", "tail")
    browser.expect_words(LADDER, "head heal heil hail tail")
    browser.press("Avoid heil")
    browser.expect_words(".cards b", "5 6 17")
    browser.expect("#status", SAVED)
    assert browser.fits()
