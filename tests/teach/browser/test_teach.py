import re
from io import BytesIO
from itertools import pairwise

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from laddersite.core.sheet_link import pack_sheet
from solver.worksheets.ages import AGES
from tests.browsing import expect_ladder, guess, press
from tests.solver.worksheets.making import RESIZE, made, rungs_of, sheet_of

PAPERS = {"A4": (595, 842), "Letter": (612, 792)}
MM = 96 / 25.4
LADDERS = [
    "cat cot dot dog",
    "cold cord card ward warm",
    "sleep bleep bleed breed bread dread dream",
    "head heal teal tell tall tail",
    "bat bad bid rid rig wig pig pin pen hen ten tan tap",
    "blistering blustering clustering cluttering",
    "mud mug jug jog",
]
SHEET = sheet_of(*LADDERS, words="all")


def test_a_teacher_makes_a_sheet_its_key_and_a_link_that_a_pupil_plays(new_page, screen):
    page = new_page(screen)
    page.goto("/")
    press(page, "Teach")
    press(page, "Make the worksheet")
    expect(page.locator("#entries .puzzle")).to_have_count(AGES[7].ladders)
    page.get_by_text("Show the answers").click()
    ladders = page.locator("#answers .chain").all_inner_texts()
    start, rung, *rest, _ = ladders[0].split()

    page.get_by_label("A clue for each rung").uncheck()
    page.get_by_text("Edit ladder 1").click()
    page.locator(f"#clue-{rung}").fill("Mx Quizzle’s favourite")
    page.locator("#title").fill("Week 3 <b>")
    page.get_by_label("A word bank").check()
    page.locator("h1").scroll_into_view_if_needed()
    expect(page.get_by_text("not on the sheet yet")).to_be_in_viewport()
    expect(page.locator("#handout")).to_have_attribute("inert", "")
    press(page, "Update the sheet")
    expect(page.locator("h1")).to_have_text("Week 3 <b>")
    class_link = page.get_by_label("One link for the whole class").input_value()
    press(page, "Open the sheet to print")
    expect(page.locator(".clue").first).to_have_text("Mx Quizzle’s favourite")
    page.evaluate("() => { window.print = () => (document.title = 'printed') }")
    press(page, "Print or save as PDF")
    expect(page).to_have_title("printed")
    press(page, "Answer key")
    expect_ladder(page, " ".join(ladders), "#sheet")

    pupil = new_page(screen)
    pupil.goto(class_link)
    expect(pupil.get_by_text("Answer key")).to_have_count(0)
    press(pupil, "Play ladder 1")
    guess(pupil, rung)
    expect_ladder(pupil, f"{start} {rung}", "#rungs")
    guess(pupil, " ".join(rest))
    expect(pupil.locator("#solved")).to_be_visible()
    press(pupil, "Next ladder")
    expect_ladder(pupil, ladders[1].split()[0], "#rungs")


def test_a_teacher_brings_a_spelling_list(new_page, screen):
    page = new_page(screen)
    page.goto("/teach/")
    page.get_by_label("My spelling list").check()
    page.get_by_label("Your spelling words").fill("ship\nshop\nchip\nxxqqzz")
    press(page, "Make the worksheet")
    expect(page.locator("#word-report").get_by_text("“xxqqzz” could not be")).to_be_visible()
    for word in ("ship", "shop", "chip"):
        expect(page.locator("#answers")).to_contain_text(word)


def printed(page, paper):
    """The text of each sheet of paper, when the open page is printed."""
    pages = PdfReader(BytesIO(page.pdf(format=paper))).pages
    for each in pages:
        assert (each.mediabox.width, each.mediabox.height) == pytest.approx(PAPERS[paper], abs=2)
    return [each.extract_text() for each in pages]


def spelled(word):
    """A word as a PDF has it, whether in one piece or a letter a box."""
    return re.compile("(?<![a-z])" + r"\s*".join(word) + "(?![a-z])")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("supports", ["", "mark=1&qr=1", "clues=1&mark=1&qr=1"])
def test_a_printed_sheet_has_whole_ladders_and_no_answers(page, paper, supports):
    page.goto(f"/worksheet/?sheet={pack_sheet(SHEET)}&{supports}")
    pages = printed(page, paper)
    assert 2 <= len(pages) <= 4
    assert all(word in pages[0] for word in ("Word ladders", "Name", "Date"))
    everything = "\n".join(pages)
    assert not re.search("Solve|Teach|cookies|Print|Play", everything)
    for start, *_, end in rungs_of(SHEET):
        whole = [
            text for text in pages if spelled(start).search(text) and spelled(end).search(text)
        ]
        assert whole, f"{start} to {end} is split"
    assert [word for word in SHEET.answers if spelled(word).search(everything)] == []
    assert [word for word in SHEET.answers if word in page.url] == []


@pytest.mark.parametrize("paper", PAPERS)
def test_the_bank_and_the_key_have_every_answer(page, paper):
    for query in ("bank=1", "key=1"):
        page.goto(f"/worksheet/?sheet={pack_sheet(SHEET)}&{query}")
        everything = "\n".join(printed(page, paper))
        assert all(spelled(word).search(everything) for word in SHEET.answers)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_tallest_ladder_with_the_longest_clues_is_not_split(page, paper):
    tallest = SHEET.ladders[4].words
    clues = dict.fromkeys(tallest[1:-1], ("Something quite wordy, " * 4)[:90])
    page.goto(
        f"/worksheet/?sheet={pack_sheet(sheet_of(LADDERS[4], clues=clues))}&clues=1&qr=1&bank=1"
    )
    texts = printed(page, paper)
    assert len(texts) == 1
    assert all(spelled(word).search(texts[0]) for word in (tallest[0], tallest[-1]))
    page.emulate_media(media="print")
    boxes = [clue.bounding_box() for clue in page.locator(".clue").all()]
    assert all(below["y"] > above["y"] + above["height"] + MM for above, below in pairwise(boxes))


def test_the_printed_address_has_no_way_to_the_key(page):
    page.goto("/worksheet/?puzzles=cat-dog")
    own = page.url
    page.evaluate("addEventListener('beforeprint', () => (window.printedAs = location.href))")
    page.pdf()
    assert page.evaluate("location.href") == own
    page.goto(page.evaluate("printedAs"))
    expect(page.locator(".puzzle")).to_have_count(1)
    expect(page.get_by_text("Answer key")).to_have_count(0)


@pytest.mark.parametrize("years", [5, 7])  # The oldest's long words take up to a page a ladder.
def test_the_usual_sheet_is_one_page_even_with_qr_codes(page, years):
    for seed in range(2):
        sheet = made("generate", "", AGES[years].ladders, seed, age=years, moves=RESIZE).sheet
        page.goto(
            f"/worksheet/?sheet={pack_sheet(sheet)}&clues=1&qr=1&title=Ladders+for+the+whole+class"
        )
        assert [len(printed(page, paper)) for paper in PAPERS] == [1, 1]


@pytest.mark.parametrize("look", ["clues=1&qr=1&bank=1&mark=1", "single=1&clues=1&pictures=1"])
def test_a_sheet_takes_the_pages_that_the_teacher_was_told(page, look):
    page.goto(f"/worksheet/?sheet={pack_sheet(SHEET)}&{look}")
    told = page.locator(".side").count()
    assert [len(printed(page, paper)) for paper in PAPERS] == [told, told]
    assert (told == len(LADDERS)) == ("single" in look)


@pytest.mark.parametrize("supports", ["", "clues=1"])
def test_boxes_are_10_mm_or_more_and_black_on_white(new_page, supports):
    page = new_page(viewport={"width": round(182 * MM), "height": 900}, color_scheme="dark")
    page.emulate_media(media="print")
    page.goto(f"/worksheet/?sheet={pack_sheet(SHEET)}&mark=1&{supports}")
    widths = page.locator(".tiles > *").evaluate_all("all => all.map(box => box.clientWidth)")
    assert min(widths) >= 8 * MM  # Inside the thickest border.
    sides = page.locator(".tiles > *").evaluate_all("all => all.map(box => box.offsetWidth)")
    assert min(sides) >= 10 * MM
    picture = Image.open(BytesIO(page.screenshot(full_page=True))).convert("RGB").reduce(8)
    assert all(abs(a - b) < 16 for _, rgb in picture.getcolors(10**6) for a, b in pairwise(rgb))
    assert picture.getpixel((picture.width - 1, 0)) == (255, 255, 255)


def test_a_clue_begins_with_a_capital_unless_it_begins_with_a_gap(page):
    clues = {"cot": "a small bed", "dot": "“___ the i,” she said"}
    page.goto(f"/worksheet/?sheet={pack_sheet(sheet_of(LADDERS[0], clues=clues))}&clues=1")
    assert page.locator(".clue").all_inner_texts() == ["A small bed", clues["dot"]]


def test_a_qr_code_opens_its_puzzle(new_page):
    page = new_page(device_scale_factor=3)  # About a printer's 300 dots an inch.
    page.goto("/worksheet/?puzzles=cat-dog,cold-warm&qr=1")
    expect(page.locator("#localhost")).to_be_visible()
    page.emulate_media(media="print")
    codes = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot(full_page=True))))
    assert len(codes) == 2
    phone = new_page("phone")
    phone.goto(max(code.text for code in codes))
    guess(phone, "cord card ward")
    expect(phone.locator("#solved")).to_be_visible()
