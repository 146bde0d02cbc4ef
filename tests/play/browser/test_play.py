import pytest
from playwright.sync_api import expect

from laddersite.core.sheet_link import pack_sheet
from tests.browsing import expect_ladder, guess, press, solve, tap_keys
from tests.solver.worksheets.making import sheet_of

PUZZLE = "/play/?start=cold&end=warm&list=easy"
NEWEST_HINT = "#hints li:last-child"


@pytest.fixture
def phone(new_page):
    page = new_page("phone")
    page.goto(PUZZLE)
    return page


def hold_requests(page):
    """Keep each move from the server until the test lets it go."""
    held = []
    page.route("**/play/?*", lambda route: held.append(route))
    return held


def next_held(page, held):
    while not held:
        page.wait_for_timeout(20)
    return held.pop(0)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_pupil_errs_takes_hints_undoes_and_finishes(new_page, screen, scripts):
    page = new_page(screen, java_script_enabled=scripts)
    page.goto(PUZZLE)
    guess(page, "Cord")
    expect_ladder(page, "cold cord", "#rungs")
    guess(page, "ward")
    expect(page.locator("#errors")).to_contain_text("changes 2 letters")
    expect(page.locator("#guess")).to_have_value("ward")
    guess(page, "core")
    expect_ladder(page, "cold cord core", "#rungs")
    press(page, "Undo")
    expect_ladder(page, "cold cord", "#rungs")
    for shown, label in enumerate(["Hint", "Another hint", "Another hint", "Another hint"], 1):
        press(page, label)
        expect(page.locator("#hints li")).to_have_count(shown)
    expect(page.locator("#hints li").last).to_have_text("Try “word”.")
    guess(page, "card ward")
    expect(page.locator("#solved")).to_contain_text("right on par. You did it with 4 hints")
    page.reload()
    expect_ladder(page, "cold cord card ward warm", "#rungs")


def test_without_scripts_a_hint_leaves_the_box_in_view(new_page):
    page = new_page("phone", java_script_enabled=False)
    page.goto("/daily/2026-12-25/?rungs=glide")
    press(page, "Hint")
    for part in [NEWEST_HINT, "#guess"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_a_whole_game_by_touch(phone):
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    expect(phone.locator("#guess")).to_have_attribute("inputmode", "none")
    expect(phone.locator("#keys")).to_be_in_viewport(ratio=1)
    tap_keys(phone, [*"cxrdd", "Backspace", "d"])
    expect_ladder(phone, "cxrd", "#entry")
    assert [url for url in requests if "/play/?" in url] == []
    tap_keys(phone, ["Enter"])
    expect(phone.locator("#announcer")).to_contain_text("changes 2 letters")
    tile = phone.locator("#entry b").nth(1).bounding_box()
    phone.touchscreen.tap(tile["x"] + tile["width"] / 2, tile["y"] + 10)  # It may be shaking.
    tap_keys(phone, ["o", "Enter", "Enter"])
    expect(phone.locator("#announcer")).to_contain_text("You are on cord")
    expect(phone.locator("#errors")).to_have_count(0)
    for at, key, word in [(1, "a", "card"), (0, "w", "warm")]:
        phone.locator("#rungs li:last-child .tiles > *").nth(at).tap()
        tap_keys(phone, key)
        expect(phone.locator("#rungs .tiles").last).to_have_text(word)
    expect(phone.locator("#announcer")).to_contain_text("Solved in 4 steps")
    expect(phone.get_by_role("button", name="Share result")).to_be_in_viewport(ratio=1)


def test_a_whole_game_by_keyboard_and_its_result_copied(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    page.goto(PUZZLE)
    page.keyboard.type("colx\n")
    expect(page.locator("#errors")).to_contain_text("not in our list")
    page.keyboard.type("cord\ncard\nward\n")
    expect(page.locator("#solved")).to_be_focused()
    assert page.evaluate("document.getAnimations().length") == 0
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#share-result")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(PUZZLE)


def test_a_phone_shares_with_its_share_sheet(phone):
    phone.evaluate("() => { navigator.share = async ({ text }) => (window.shared = text) }")
    guess(phone, "cord card ward")
    press(phone, "Share result")
    assert phone.evaluate("shared").startswith("Word ladder: cold to warm\n🟩🟩🟩🟩 4 steps")


def test_no_control_moves_and_hints_outlast_a_wrong_word(phone):
    def places():
        return [each.bounding_box() for each in phone.locator(".tools > *, #keys").all()]

    before = places()
    guess(phone, "cord")
    for _ in range(5):
        phone.touchscreen.tap(before[1]["x"] + 20, before[1]["y"] + 20)
    expect(phone.locator("#hints li")).to_have_count(4)
    guess(phone, "cxrd")
    expect(phone.locator("#errors")).to_be_in_viewport()
    expect(phone.locator("#hints li")).to_have_count(4)
    expect(phone.locator("#entry")).to_be_in_viewport(ratio=0.99)
    expect_ladder(phone, "cold cord", "#rungs")
    assert places() == before


@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 553)])
def test_the_smallest_phones_show_the_last_word_a_refusal_and_the_newest_hint(
    new_page, width, height
):
    page = new_page("phone", viewport={"width": width, "height": height})
    page.goto("/daily/2026-12-25/?rungs=glide&hint=4")
    tap_keys(page, [*"glixe", "Enter"])
    for spacing in ["0", "0.15em"]:  # The second makes any font a very wide one.
        page.locator("#notes").evaluate("(notes, gap) => notes.style.letterSpacing = gap", spacing)
        for part in ["#errors", NEWEST_HINT, "#rungs li:last-child", "#entry", "#goal", "#keys"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_a_first_visit_is_under_50_kb(page):
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.goto("/daily/2026-12-25/")
    sizes = [request.sizes() for request in requests]
    total = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
    assert 10_000 < total < 50_000


def test_a_pupil_plays_from_the_class_link_to_the_ending(new_page):
    sheet = sheet_of("cat cot dot dog", "cat hat mat bat", clues={"cot": "Tilly’s bed"})
    page = new_page("phone")
    page.goto(f"/class/?sheet={pack_sheet(sheet)}&clues=1&bank=1")
    press(page, "Start playing")
    expect(page.locator(".clue")).to_have_text("Tilly’s bed")
    tap_keys(page, [*"cot", "Enter", *"cog", "Enter"])
    expect(page.locator("#errors")).to_contain_text("doesn’t fit the clue")
    for _ in range(4):
        page.locator("#hint a").tap()
    expect(page.locator("#hints")).to_contain_text("Try “dot”")
    for part in [NEWEST_HINT, "#entry", "#keys"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    tap_keys(page, [*"dot", "Enter"])
    press(page, "Next ladder")
    expect(page.locator(".kicker")).to_contain_text("2 of 2")
    tap_keys(page, [*"hat", "Enter", *"mat", "Enter"])
    expect(page.locator("#solved")).to_contain_text("That was the last one")


def test_undo_after_a_refused_word_clears_it_and_takes_a_rung(phone):
    guess(phone, "cord cxrd")
    expect(phone.locator("#guess")).to_have_value("cxrd")
    press(phone, "Undo")
    expect_ladder(phone, "cold", "#rungs")
    expect(phone.locator("#guess")).to_have_value("")
    expect(phone.locator("#errors")).to_have_count(0)


def test_quick_typing_on_a_slow_connection_loses_nothing(page):
    page.goto("/play/?start=guide&end=snack&list=common")
    held = hold_requests(page)
    page.keyboard.type("glide\nslide\nslxde\nslice\nsl")
    expect_ladder(page, "glide slide slxde slice", "#sent")
    expect(page.locator("#connection")).to_have_text("Still checking…")
    for _ in range(3):
        next_held(page, held).continue_()
    expect_ladder(page, "guide glide slide", "#rungs")
    expect(page.locator("#guess")).to_have_value("slxde slice sl")


def test_several_refused_words_are_mended_by_touch(phone):
    guess(phone, "cxrd card")
    expect(phone.locator("#guess")).to_have_value("cxrd card")
    phone.locator("#guess").evaluate("box => box.setSelectionRange(2, 2)")
    tap_keys(phone, ["Backspace", "o", "Enter"])
    expect_ladder(phone, "cold cord card", "#rungs")


def test_a_cut_connection_says_so_and_retries(phone):
    phone.route("**/play/?*", lambda route: route.abort("internetdisconnected"))
    tap_keys(phone, [*"cord", "Enter", *"card", "Enter"])
    expect(phone.locator("#connection")).to_contain_text("No connection")
    phone.unroute("**/play/?*")
    expect_ladder(phone, "cold cord card", "#rungs")
    expect(phone.locator("#connection")).to_be_hidden()


def test_a_fault_of_the_server_is_owned_up_to_and_gives_the_word_back(page):
    page.clock.install()
    page.goto(PUZZLE)
    held = hold_requests(page)
    guess(page, "cord")
    next_held(page, held).fulfill(status=500)
    expect(page.locator("#connection")).to_contain_text("Our server is having trouble")
    for _ in range(3):
        while not held:
            page.clock.run_for(1000)
        held.pop().fulfill(status=500)
    expect(page.locator("#connection")).to_contain_text("Our server failed")
    expect(page.locator("#guess")).to_have_value("cord")


def test_a_hung_server_is_asked_again(page):
    page.clock.install()
    page.goto(PUZZLE)
    held = hold_requests(page)
    guess(page, "cord")
    next_held(page, held)
    page.clock.run_for(8000)
    expect(page.locator("#connection")).to_contain_text("No connection")
    next_held(page, held).continue_()
    expect_ladder(page, "cold cord", "#rungs")


def test_letters_are_added_and_removed_by_touch(new_page):
    page = new_page("phone")
    page.goto("/play/?start=sell&end=chilly&moves=resize")
    expect(page.locator("#resizer .idle")).to_be_in_viewport()
    expect(page.locator("#entry .spare")).to_have_count(1)
    for at, button, key, word in [
        (1, "Add before", "h", "shell"),
        (0, "Remove", "", "hell"),
        (3, "Add after", "o", "hello"),
    ]:
        page.locator("#rungs li:last-child .tiles > :not(del)").nth(at).tap()
        page.get_by_role("button", name=button).tap()
        expect(page.locator("#entry .lower")).to_have_count(0)
        tap_keys(page, key)
        expect(page.locator("#rungs .tiles").last).to_have_text(word)
    tap_keys(page, [*"hellx", "Enter"])
    expect(page.locator("#errors")).to_be_visible()
    tap_keys(page, "s")
    expect(page.locator("#guess")).to_have_value("hellxs")
    tap_keys(page, ["Backspace"] * 6)
    spare = page.locator("#entry .spare").bounding_box()
    page.touchscreen.tap(spare["x"] + 10, spare["y"] + 10)
    tap_keys(page, "s")
    expect(page.locator("#rungs .tiles").last).to_have_text("hellos")


def test_an_own_list_in_another_alphabet_has_its_own_keys(new_page):
    page = new_page("phone")
    page.goto("/play/?start=кот&end=сук&words=ком,сом,сок")
    tap_keys(page, [*"ком", "Enter", *"сом", "Enter"])
    expect_ladder(page, "кот ком сом", "#rungs")
    press(page, "Undo")
    expect_ladder(page, "кот ком", "#rungs")


def test_a_list_too_long_for_a_link_is_played_by_posting(page):
    filler = (a + b + c for a in "абвгдежзиклмнопрстуф" for b in "бвгджзлмнп" for c in "цчшщэюя")
    page.goto("/?own=1")
    page.locator("#words").fill(" ".join(["ком", "сом", "сок", *filler]))
    solve(page, "кот", "сук")
    play = "() => { state.action = '/play/'; state.submit() }"
    page.evaluate(play)
    page.wait_for_url("**/play/**")
    guess(page, "ком")
    press(page, "Hint")
    expect(page.locator("#hints")).to_contain_text("From “ком” you can finish in 3 steps")
    page.go_back()
    page.evaluate(play)
    expect_ladder(page, "кот ком", "#rungs")
    press(page, "Undo")
    expect_ladder(page, "кот", "#rungs")


def test_from_a_result_to_its_puzzle_and_on_to_a_new_one(page):
    page.goto("/?start=cat&end=dog&avoid=cog")
    press(page, "Share as a puzzle")
    expect(page.locator("#link")).to_be_in_viewport(ratio=1)
    assert page.locator("#link").input_value() == page.url
    guess(page, "cot cog")
    expect(page.locator("#errors")).to_contain_text("avoids “cog”")
    press(page, "More")
    page.get_by_text("Still stuck?").click()
    press(page, "Show a solution")
    expect_ladder(page, "cat cot dot dog", "#solution")
    press(page, "New puzzle")
    expect(page.locator("#solution")).to_have_count(0)
    expect(page.locator(".rules")).to_contain_text("Par is 3 steps")
