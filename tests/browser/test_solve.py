import pytest
from playwright.sync_api import expect

from laddersite.limits import MAX_LIST
from tests import samples
from tests.browser.using import expect_ladder, press, solve
from tests.server import Server


@pytest.mark.parametrize("scripts", [True, False])
def test_solve_avoid_go_back_and_reopen_after_a_restart(new_page, screen, scripts):
    with Server() as server:
        page = new_page(screen, base_url=server.url, java_script_enabled=scripts)
        page.goto("/")
        solve(page, "Head ", "TAIL")
        expect_ladder(page, "head heal heil hail tail")
        press(page, "Avoid heil")
        expect(page.locator(".cards b")).to_have_text(["5", "6", "17"])
        bookmark = page.url
        page.go_back()
        expect_ladder(page, "head heal heil hail tail")
    with Server(port=server.port):
        page = new_page(screen, java_script_enabled=scripts)
        page.goto(bookmark)
        expect(page.locator(".cards b")).to_have_text(["5", "6", "17"])
        press(page, "Stop avoiding heil")
        press(page, "Swap")
        expect_ladder(page, "tail hail heil heal head")


def test_copy_link(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/")
    solve(page, "cat", "dog")
    press(page, "Copy link")
    expect(page.locator("#announcer")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == page.url == f"{server.url}/?start=cat&end=dog"


def test_the_keyboard_alone_mends_an_error(page):
    page.goto("/?start=cold&end=hot")
    expect(page.locator("#errors")).to_be_focused()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#end")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("warm\n")
    expect_ladder(page, "cold cord card ward warm")


def test_the_first_rungs_show_on_a_phone_without_scrolling(new_page):
    page = new_page("phone")
    page.goto("/?start=cold&end=warm")
    for row in range(3):
        expect(page.locator("#ladder .tiles").nth(row)).to_be_in_viewport(ratio=1)


def test_a_screen_reader_hears_a_rung_as_a_word_and_its_change(page):
    page.goto("/?start=cold&end=warm")
    heard = page.locator("#ladder th").nth(1).aria_snapshot()
    assert 'img "cord, L changed to R"' in heard


def upload(page, text, start, end):
    page.goto("/")
    page.get_by_text("More options").first.click()
    press(page, "Paste or upload your own word list")
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("#file").set_input_files(file)
    solve(page, start, end)


def test_a_list_too_long_for_a_link_pages_and_avoids_with_buttons(new_page):
    page = new_page(java_script_enabled=False)
    upload(page, "\n".join(samples.cube("ab", 10)), "a" * 10, "b" * 10)
    press(page, "Last")
    expect(page.locator(".paging p")).to_have_text("Page 72,576 of 72,576")
    press(page, "Avoid aaaaaaaaab")
    expect(page.locator(".cards b").last).to_have_text("3,265,920")
    page.go_back()
    expect(page.locator(".paging p")).to_have_text("Page 72,576 of 72,576")


def test_an_oversized_list_is_refused_before_it_is_sent(page):
    upload(page, "a" * (MAX_LIST + 1), "cat", "dog")
    assert "5 MB" in page.locator("#file").evaluate("input => input.validationMessage")
    expect(page.locator("#start")).to_have_value("cat")


def test_without_scripts_the_server_refuses_an_oversized_list(new_page):
    page = new_page(java_script_enabled=False)
    upload(page, "a" * (MAX_LIST * 2), "cat", "dog")
    expect(page.locator("#errors")).to_contain_text("larger than 5 MB")
