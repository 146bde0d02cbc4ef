"""The daily puzzle's memory, on the player's own clock."""

import json

import pytest
from playwright.sync_api import expect

from solver.puzzles.daily import FIRST_DAY, daily_question
from solver.search.plainest import plainest
from tests.browsing import expect_ladder, guess, press

KEY = "word-ladder:play"


@pytest.fixture
def player(new_page):
    page = new_page("phone", timezone_id="UTC")
    set_time(page, "25T12:00")
    return page


def set_time(page, day_and_time):
    page.clock.set_fixed_time(f"2026-12-{day_and_time}:00Z")


def win(page, day):
    guess(page, " ".join(plainest(daily_question(FIRST_DAY.replace(day=day)).shortest())))
    expect(page.locator("#solved")).to_be_visible()


def expect_record(page, played, solved, streak, best):
    expect(page.locator("#record dd")).to_have_text([*map(str, (played, solved, streak, best))])


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Auckland", 27), ("Europe/London", 26), ("Pacific/Pago_Pago", 25)]
)
def test_today_is_the_players_own_date(new_page, zone, day):
    page = new_page(timezone_id=zone)
    set_time(page, "26T11:30" if day == 27 else "26T10:30")
    page.goto("/daily/")
    expect(page.locator(".kicker")).to_contain_text(f"{day} December 2026")


def test_the_daily_resumes_with_its_hints_counted(player):
    player.goto("/daily/2026-12-25/")
    press(player, "Hint")
    guess(player, "glide slide")
    expect_ladder(player, "guide glide slide", "#rungs")
    player.goto("/")
    press(player, "Today’s puzzle")
    expect_ladder(player, "guide glide slide", "#rungs")
    win(player, 25)
    expect(player.locator("#solved")).to_contain_text("with 1 hint")
    press(player, "Play")
    press(player, "See today’s result")
    expect_record(player, 1, 1, 1, 1)


def test_a_second_try_leaves_the_first_result_to_keep_and_to_share(player):
    player.goto("/daily/2026-12-25/")
    player.evaluate("() => { navigator.share = async ({ text }) => (window.shared = text) }")
    guess(player, "glide slide slime slice slick slack")
    press(player, "Try again")
    expect_ladder(player, "guide", "#rungs")
    win(player, 25)
    expect(player.locator("#first-finish")).to_be_visible()
    press(player, "Share result")
    assert "7 steps, par 6" in player.evaluate("shared")
    player.goto("/daily/2026-12-25/")
    expect(player.locator("#solved")).to_contain_text("1 over par")


@pytest.mark.parametrize("query", ["reveal=1", "rungs=guile", "rungs=glide"])
def test_a_link_does_not_overwrite_further_progress(player, query):
    player.goto("/daily/2026-12-25/")
    guess(player, "glide slide slice")
    expect_ladder(player, "guide glide slide slice", "#rungs")
    player.goto(f"/daily/2026-12-25/?{query}")
    guess(player, {"reveal=1": "glide", "rungs=guile": "guilt", "rungs=glide": "glade"}[query])
    expect(player.locator("#announcer")).to_contain_text("You are on")
    press(player, "Go back to mine")
    expect_ladder(player, "guide glide slide slice", "#rungs")
    expect(player.locator("#other-game")).to_be_hidden()
    win(player, 25)
    expect_record(player, 1, 1, 1, 1)


def test_no_link_forgets_that_the_solution_was_shown(player):
    player.goto("/daily/2026-12-25/")
    player.get_by_text("Still stuck?").click()
    expect(player.locator("#reveal .costs-the-day")).to_be_visible()
    press(player, "Show a solution")
    expect(player.locator("#solution")).to_be_visible()
    player.goto("/daily/2026-12-25/?rungs=glide&hints=0")
    win(player, 25)
    expect_record(player, 1, 0, 0, 0)


def test_a_half_done_day_is_marked_and_its_solution_asks_first(player):
    player.goto("/daily/2026-12-25/")
    guess(player, "glide")
    expect_ladder(player, "guide glide", "#rungs")
    set_time(player, "26T08:00")
    player.goto("/daily/archive/?month=2026-12")
    expect(player.locator(".begun")).to_have_text("25, half done")
    player.goto("/daily/2026-12-26/")
    with player.expect_event("dialog") as asked:
        player.once("dialog", lambda dialog: dialog.dismiss())
        press(player, "Yesterday’s solution")
    assert "streak" in asked.value.message
    press(player, "Yesterday’s puzzle")
    expect(player.locator("#days a").first).to_have_text("Day before")


def test_after_midnight_today_leads_back_to_an_unfinished_game(player):
    player.goto("/daily/2026-12-25/")
    guess(player, "glide")
    expect_ladder(player, "guide glide", "#rungs")
    set_time(player, "26T00:01")
    player.goto("/daily/")
    press(player, "Yesterday’s still counts")
    expect_ladder(player, "guide glide", "#rungs")
    win(player, 25)
    expect_record(player, 1, 1, 1, 1)
    press(player, "Play today’s puzzle")
    expect(player.locator("#entry .tiles")).to_be_visible()
    expect(player.locator("#yesterday")).to_be_hidden()


@pytest.mark.parametrize(
    ("game", "now", "is_offered"),
    [
        ("rungs=glide", 26, True),
        ("rungs=glide&reveal=1", 26, False),
        ("rungs=glide", 27, False),
        (None, 26, False),
    ],
)
def test_yesterday_is_offered_only_while_it_can_count(player, game, now, is_offered):
    days = {"2026-12-25": {"game": game, "played": True}} if game else {}
    saved = json.dumps({"version": 1, "days": days})
    player.add_init_script(f"localStorage.setItem({KEY!r}, {saved!r})")
    set_time(player, f"{now}T08:00")
    player.goto("/daily/2026-12-26/")
    expect(player.locator("#entry .tiles")).to_be_visible()
    expect(player.locator("#yesterday")).to_be_visible(visible=is_offered)


def test_a_tab_left_open_keeps_up_with_another(player):
    player.goto("/daily/2026-12-25/")
    guess(player, "glide")
    expect_ladder(player, "guide glide", "#rungs")
    other = player.context.new_page()
    other.goto("/daily/2026-12-25/")
    expect_ladder(other, "guide glide", "#rungs")
    guess(other, "slide slice")
    expect_ladder(player, "guide glide slide slice", "#rungs")
    guess(player, "slick")
    expect_ladder(other, "guide glide slide slice slick", "#rungs")


def test_a_finish_left_open_overnight_leads_to_the_new_day(player):
    player.goto("/daily/2026-12-25/")
    win(player, 25)
    expect(player.locator("#tomorrow")).to_be_visible()
    expect(player.locator("#to-today")).to_be_hidden()
    set_time(player, "26T07:00")
    player.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    press(player, "Play today’s puzzle")
    expect(player.locator("h1")).to_have_text("skit to pond")


@pytest.mark.parametrize(("finish", "streak"), [("26T00:01", 1), ("27T00:01", 0)])
def test_a_day_begun_before_midnight_counts_until_the_next_day_ends(player, finish, streak):
    set_time(player, "25T23:57")
    player.goto("/daily/2026-12-25/")
    set_time(player, finish)
    win(player, 25)
    expect_record(player, *[streak] * 4)


def test_each_day_counts_once_and_only_on_its_own_day(player):
    for today, day, record in [
        (25, 25, (1, 1, 1, 1)),
        (26, 26, (2, 2, 2, 2)),
        (28, 27, (2, 2, 0, 2)),
        (28, 28, (3, 3, 1, 2)),
    ]:
        set_time(player, f"{today}T12:00")
        player.goto(f"/daily/2026-12-{day}/")
        win(player, day)
        expect_record(player, *record)
    press(player, "Try again")
    win(player, 28)
    expect_record(player, 3, 3, 1, 2)
    expect(player.locator(".chart b")).to_have_text(["0", "3", "0", "0", "0", "0"])
    player.goto("/daily/archive/?month=2026-12")
    expect(player.locator(".done")).to_have_text([f"{day}, solved" for day in range(25, 29)])
    press(player, "Erase my record")
    expect(player.locator("#to-erase")).to_contain_text("4 days. A streak of 1.")
    assert player.evaluate("localStorage.length") == 1
    press(player, "Yes, erase it")
    assert player.evaluate("localStorage.length") == 0


def test_tomorrows_puzzle_won_early_can_still_count_on_its_day(player):
    player.goto("/daily/2026-12-26/?hint=1")
    win(player, 26)
    expect_record(player, 0, 0, 0, 0)
    set_time(player, "26T12:00")
    player.goto("/daily/2026-12-26/")
    win(player, 26)
    expect_record(player, 1, 1, 1, 1)
    expect(player.locator("#solved")).to_contain_text("with 1 hint")


def test_yesterdays_solution_is_seen_with_its_puzzle(player):
    set_time(player, "26T12:00")
    player.goto("/daily/2026-12-26/")
    press(player, "Yesterday’s solution")
    player.wait_for_url("**/2026-12-25/**")
    for part in ["h1", "#solution"]:
        expect(player.locator(part)).to_be_in_viewport(ratio=0.95)


def test_a_revealed_solution_earns_no_streak(player):
    player.goto("/daily/2026-12-25/?reveal=1")
    win(player, 25)
    expect_record(player, 1, 0, 0, 0)


@pytest.mark.parametrize(
    "saved",
    [
        "{",
        "null",
        json.dumps({"version": 1, "puzzles": 3, "days": {"x": 1, "2026-12-24": None}}),
        json.dumps({"version": 1, "days": {"2026-12-25": {"game": "start=x", "over": "0"}}}),
        json.dumps({"version": 2, "days": []}),
    ],
)
def test_a_damaged_or_later_store_breaks_nothing(player, saved):
    player.add_init_script(f"localStorage.setItem({KEY!r}, {json.dumps(saved)})")
    player.goto("/daily/2026-12-25/")
    win(player, 25)
    expect_record(player, 1, 1, 1, 1)
    assert (player.evaluate(f"localStorage.getItem({KEY!r})") == saved) == ('": 2' in saved)


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new Error('full') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused') } })",
    ],
)
def test_a_full_or_refused_store_is_owned_up_to(player, fault):
    player.add_init_script(fault)
    player.goto("/daily/2026-12-25/")
    win(player, 25)
    expect(player.locator("#unsaved")).to_be_visible()


def test_a_collection_ticks_what_is_solved_and_leads_past_it(player):
    player.goto("/play/?theme=opposites")
    player.locator("#puzzles a").first.click()
    player.goto(f"{player.url}&reveal=1")
    guess(player, " ".join(player.locator("#solution .tiles").all_text_contents()))
    expect(player.locator("#solved")).to_be_visible()
    press(player, "Opposites")
    expect(player.locator(".done")).to_have_count(1)
    second, last = (player.locator("#puzzles a").nth(at).get_attribute("href") for at in (1, -1))
    player.goto(f"{last}&reveal=1")
    expect(player.get_by_role("link", name="Next puzzle")).to_have_attribute("href", second)
    press(player, "Opposites")
    press(player, "Collections")
    expect(player.locator("[data-theme=opposites]")).to_contain_text("1 of ")
