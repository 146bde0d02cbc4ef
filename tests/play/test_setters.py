"""For someone who sets a puzzle: one answer, a link to send, and an iframe."""

import pytest
from bs4 import BeautifulSoup

from laddersite.core.sheet_link import pack_sheet
from solver.puzzles import new_puzzle
from tests.pages import href, text
from tests.solver.worksheets.making import sheet_of

PUZZLE = "/play/?start=cold&end=warm&list=easy"


def may_be_framed(response):
    by_policy = "frame-ancestors" not in response["Content-Security-Policy"]
    assert by_policy or response["X-Frame-Options"] == "DENY"
    return by_policy and "X-Frame-Options" not in response


@pytest.mark.parametrize("kind", ["steps=2", "level=hard", "list=es-easy", "moves=resize"])
def test_a_unique_puzzle_has_one_shortest_ladder(client, kind):
    for _ in range(3):
        query = client.get(f"/play/new?unique=1&{kind}").url.partition("?")[2]
        assert client.get(f"/api/ladder?{query}").json()["count"] == 1


def test_if_none_is_unique_the_form_says_so_and_keeps_the_choices(get, monkeypatch):
    monkeypatch.setattr(new_puzzle, "has_one_answer", lambda question: False)
    page = get("/play/new?unique=1&length=3")
    assert "exactly one answer" in text(page, ".errors")
    assert page.select_one("[name=unique][checked]")


@pytest.mark.parametrize(
    "url", [PUZZLE, f"/de{PUZZLE}&guess=cord", f"{PUZZLE}&guess=x", "/daily/?", "/play/new?"]
)
def test_an_embedded_puzzle_is_the_board_alone(client, get, url):
    assert may_be_framed(client.get(f"{url}&embed=1", follow=True))
    assert not may_be_framed(client.get(url, follow=True))
    page = get(f"{url}&embed=1")
    assert page.select_one("#turn [name=embed]")
    assert not page.select("header, footer, #share")


def test_an_embedded_puzzle_may_still_be_framed_once_revalidated(client):
    etag = client.get(f"{PUZZLE}&embed=1")["ETag"]
    again = client.get(f"{PUZZLE}&embed=1", headers={"if-none-match": etag})
    assert again.status_code == 304
    assert may_be_framed(again)


@pytest.mark.parametrize(
    "url",
    [
        *("/?", "/teach/?", "/play/?", "/play/record/?", "/daily/archive/?", "/daily/never/?"),
        "/play/?start=zebra&end=horse",
        "/play/?start=cat&end=",
        f"/play/?sheet={pack_sheet(sheet_of('cat cot dot'))}",
    ],
)
def test_nothing_else_may_be_framed(client, url):
    assert not may_be_framed(client.get(f"{url}&embed=1"))


def test_the_iframe_to_paste_has_no_rungs(get):
    code = get(f"{PUZZLE}&rungs=cord").find(id="embed-code")["value"]
    assert BeautifulSoup(code, "html.parser").iframe["src"] == f"http://testserver{PUZZLE}&embed=1"


@pytest.mark.parametrize("extra", ["", "&extra=cag"])
def test_sharing_comes_first_for_someone_who_came_to_share(get, extra):
    page = get(href(get(f"/?start=cat&end=dog{extra}"), "Share as a puzzle"))
    assert [each["id"] for each in page.select("#link, #game")] == ["link", "game"]
    assert "share" not in page.find(id="link")["value"]
