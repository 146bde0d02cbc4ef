"""Playing a clue ladder: by touch and by keyboard, from day to day, and in a frame."""

from datetime import date

import pytest
from playwright.sync_api import expect

from laddersite.clues.puzzle_link import pack_puzzle
from solver.languages import LANGUAGES
from solver.puzzles.clue_ladder import ClueLadder
from solver.puzzles.daily import daily_clue_ladder
from tests.browsing import press, tap_keys
from tests.clues.test_setter import FORMAT_1, LADDER

OWN = f"/clues/play/?puzzle={FORMAT_1}"


def visit(page, path):
    page.goto(path)
    expect(page.locator("#rows .chosen")).to_be_visible()


def rows(page):
    return page.locator("#rows .tiles").all_text_contents()


def answers(ladder):
    return [ladder.plain[place] for place in ladder.jumbled()]


def drag(page, start, end):
    """Drag a row to another's place with a finger."""
    touch = page.context.new_cdp_session(page)
    for kind, at in (("touchStart", start), ("touchMove", end), ("touchEnd", None)):
        box = at and page.locator("#rows li").nth(at).bounding_box()
        points = [{"x": box["x"] + 20, "y": box["y"] + box["height"] / 2}] if box else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def sort_by_keyboard(page, words):
    for to, word in enumerate(words[1:-1], 1):
        at = rows(page).index(word)
        if at != to:
            page.locator("#rows input").nth(at).focus()
        for _ in range(at - to):
            page.keyboard.press("Shift+ArrowUp")


def win(page, ladder):
    page.keyboard.type("\n".join(answers(ladder)))
    sort_by_keyboard(page, ladder.words)
    expect(page.locator("#clue .chosen")).to_have_text(ladder.ends_clue)
    page.keyboard.type(ladder.plain[0] + ladder.plain[-1])
    expect(page.locator("#solved")).to_be_focused()


def test_by_touch_upside_down_and_nothing_jumps(new_page):
    page = new_page("phone", reduced_motion="reduce")
    visit(page, OWN)
    keys = page.locator("#keys").bounding_box()
    tap_keys(page, "".join(answers(LADDER)))
    expect(page.locator("#message")).to_contain_text("All correct")
    for to, word in enumerate(["ward", "card"], 1):
        if (at := rows(page).index(word)) != to:
            drag(page, at, to)
            expect(page.locator("#rows .tiles").nth(to)).to_have_text(word)
    expect(page.locator("#clue .chosen")).to_have_text(LADDER.ends_clue)
    assert page.locator("#keys").bounding_box() == keys
    tap_keys(page, "coldwarm")  # Each at the other's end.
    expect(page.locator("#solved")).to_contain_text("Flawless")
    assert rows(page) == [*reversed(LADDER.words)]


def test_hints_grow_and_a_game_resumes(page):
    first, second, third = answers(LADDER)
    page.goto("/credits/")
    visit(page, OWN)
    page.keyboard.type(f"zzzz{second}{third}")
    expect(page.locator("#message")).to_contain_text("at least one answer is wrong")
    press(page, "Hint: check")
    expect(page.locator("#rows .wrong.chosen .tiles")).to_have_text("zzzz")
    press(page, "Hint: a letter")
    page.go_back()
    assert page.url.endswith("/credits/")
    visit(page, f"{OWN}&beat=9-50")
    assert rows(page)[1:4] == [f"{first[0]}zzz", second, third]
    press(page, "Hint: the word")
    press(page, "Hint: the order")
    assert rows(page)[1:4] in (["cord", "card", "ward"], ["ward", "card", "cord"])
    page.keyboard.type("coldwarm")
    expect(page.locator("#result")).to_contain_text("with 4 hints")
    expect(page.locator("#verdict")).to_have_text("You beat your friend!")
    press(page, "Play again")
    assert rows(page) == [""] * 5


def test_a_slip_is_mended_and_a_row_moves_by_button(page):
    visit(page, OWN)
    page.keyboard.type("abcx")
    page.keyboard.press("Backspace")
    page.keyboard.type("d")
    page.locator("#rows input").nth(2).fill("Éfgh")
    press(page, "Move this row up")
    assert rows(page) == ["", "abcd", "", "efgh", ""]


def test_a_long_title_and_clue_leave_the_keys_on_the_screen(new_page):
    page, clues = new_page("phone"), ("A long clue. " * 10, "b", "c")
    ladder = ClueLadder(LADDER.words, clues, "d", title="A long title " * 3)
    visit(page, f"/clues/play/?puzzle={pack_puzzle(ladder)}")
    expect(page.locator("#keys")).to_be_in_viewport(ratio=1)


def test_a_double_tap_takes_one_hint(page):
    visit(page, OWN)
    page.dblclick("#hint")
    assert rows(page)[1] == answers(LADDER)[0][0]


def test_an_older_tab_does_not_overwrite_a_newer(page):
    other = page.context.new_page()
    for tab in (page, other):
        visit(tab, OWN)
    other.keyboard.type("abcd")
    expect(page.locator("#rows .tiles").nth(1)).to_have_text("abcd")
    other.close()
    page.keyboard.type("ef")
    assert rows(page)[1:3] == ["abcd", "ef"]


def test_a_streak_on_the_players_own_clock(new_page):
    page = new_page(timezone_id="Pacific/Auckland")
    for day, streak in ((4, 1), (5, 2)):
        page.clock.set_fixed_time(f"2027-01-0{day}T23:57:00+13:00")
        visit(page, "/clues/")
        expect(page.locator("h1")).to_have_text(f"Clue ladder #{day}")
        if day == 5:
            page.keyboard.type("a")
            page.keyboard.press("Backspace")
            page.clock.set_fixed_time("2027-01-06T00:01:00+13:00")
            visit(page, "/clues/")
            press(page, "Yesterday’s still counts")
            expect(page.locator("#rows .chosen")).to_be_visible()
        win(page, daily_clue_ladder(date(2027, 1, day)))
        expect(page.locator("#streak")).to_have_text(f"{streak}-day streak")
    expect(page.locator("#to-today")).to_be_visible()
    page.locator("#timer").click()
    assert page.input_value("#score").splitlines()[:2] == [
        "Clue ladder #5",
        "🟩" * 7 + " Solved with no hints",
    ]
    assert page.input_value("#score").endswith("/clues/2027-01-05/?beat=0")

    visit(page, "/clues/2027-01-02/")
    expect(page.locator("#message")).to_contain_text("won’t add to your streak")
    page.keyboard.type("a")
    page.goto("/clues/archive/?month=2027-01")
    expect(page.locator("#calendar .done")).to_have_text(["4, solved", "5, solved"])
    expect(page.locator("#calendar .begun")).to_have_text("2, half done")
    expect(page.locator("#record dd")).to_have_text(["2"] * 4)


@pytest.mark.parametrize(
    ("code", "words"), [("es", "neón león peón peor peer"), ("de", "fuß muß maß mal tal")]
)
def test_an_embedded_board_in_any_language_with_storage_blocked(page, code, words):
    ladder = ClueLadder(tuple(words.split()), ("<b>a", "b", "c"), "d", LANGUAGES[code])
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No') } })"
    )
    visit(page, f"/{code}/clues/play/?puzzle={pack_puzzle(ladder)}&embed=1")
    win(page, ladder)
    assert rows(page) == words.split()
    assert page.locator("#rows .tiles").first.inner_text().split() == [
        letter if letter == "ß" else letter.upper() for letter in words.split()[0]
    ]
