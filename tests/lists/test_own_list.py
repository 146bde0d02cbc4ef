import gc

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from laddersite.core.limits import MAX_BODY, MAX_LIST
from solver.search import own_graphs
from tests import samples
from tests.pages import href, ladder, lines, text


def upload(saved):
    return SimpleUploadedFile("words.txt", saved)


def test_the_form_switches_to_posting_with_nothing_lost(get):
    page = get("/?start=cat&end=&avoid=cog&own=1")
    assert page.find(id="solver")["method"] == "post"
    assert (page.find(id="start")["value"], text(page, "#avoid")) == ("cat", "cog")
    assert page.find(id="file")
    assert not page.find(id="errors")


def test_a_short_list_redirects_to_its_link_and_says_what_was_skipped(client, get):
    saved = "Word\r\nCord\r\ncard\r\ncard\r\nward\r\nx-ray\r\ncat\r\n".encode("utf-16")
    response = client.post("/", {"start": "cold", "end": "warm", "file": upload(saved)})
    assert response.status_code == 303
    page = get(response.url)
    assert ladder(page) == "cold cord card ward warm"
    report = text(page, "#own-list")
    for part in ("Using 3 words", "heading “Word”", "1 word of another", "“x-ray” (line 6)"):
        assert part in report
    assert page.find(id="link")["value"].endswith("/?start=cold&end=warm&words=cord,card,ward")


def test_a_long_list_is_answered_directly_and_its_buttons_post(post):
    words = "\n".join(samples.cube("ab", 10))
    page = post("/", start="a" * 10, end="b" * 10, file=upload(words.encode()))
    assert "can’t be bookmarked" in text(page, "#own-list")
    assert page.find(id="words").text.strip() == words
    assert not page.find(id="link")

    def press(label):
        button = page.find("button", string=label)
        state = {box["name"]: box["value"] for box in page.select("input[form=state]")}
        return post("/", **state, change=button["value"])

    last = press("Last")
    assert "Page 72,576 of 72,576" in text(last, ".paging")
    assert lines(last)[-1].split()[1] == "baaaaaaaaa"
    assert ladder(press("Avoid")).split()[1] == "aaaaaaaaba"


def test_any_alphabet_carries_over_to_a_puzzle(post, get):
    page = post("/", start="КОТ", end="рак", words="рот, рок")
    assert ladder(page) == "кот рот рок рак"
    assert get(href(page, "Share as a puzzle") + "&rungs=рот,рок").find(id="solved")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"PK\x03\x04", "paste"),
        (b"%PDF-1.4", "paste"),
        (b"", "empty"),
        (b"horse", "no words of 3 letters"),
        (b"a" * (MAX_LIST + 1), "5 MB"),
    ],
    ids=["docx", "pdf", "empty", "other-length", "large"],
)
def test_an_unusable_file_is_named(post, saved, cause):
    page = post("/", start="cat", end="dog", own="1", file=upload(saved))
    assert cause in text(page, "#words-error")
    assert page.find(id="start")["value"] == "cat"


def test_an_upload_stays_in_the_form_when_another_field_is_wrong(post):
    assert text(post("/", start="c4t", end="dog", file=upload(b"cot\ncog")), "#words") == "cot cog"


def test_an_oversized_body_is_refused_unread(client):
    class Unreadable:
        read = readline = None

    for path in ("/", "/api/ladder"):
        request = {"CONTENT_LENGTH": MAX_BODY + 1, "wsgi.input": Unreadable()}
        response = client.generic("POST", path, **request)
        assert response.status_code == 413
        assert b"5 MB" in response.content


@pytest.mark.parametrize("count", range(1490, 1560, 4))
def test_near_the_limit_no_link_is_one_that_the_server_refuses(client, count):
    words = ["cord", "card", "ward", "word", *samples.random_words(count, 4)]
    for path, more in (("/", {}), ("/play/", {"guess": "cord", "hint": 1}), ("/present/", {})):
        fields = {"start": "cold", "end": "warm", "words": ",".join(words), **more}
        response = client.post(path, fields, follow=True)
        page = BeautifulSoup(response.content, "html.parser")
        links = [a["href"] for a in page("a")] + [url for url, _ in response.redirect_chain]
        assert response.status_code == 200
        assert max(map(len, links)) <= 7750


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        (samples.cube("abcdefghijklmnopqrstuvwxyz", 3), 3),
        (samples.letters(20_000), 1),
        (samples.chain(5000), 5000),
    ],
    ids=["all-strings", "one-letter", "long-ladder"],
)
def test_awkward_lists(post, words, steps):
    page = post("/", start=words[0], end=words[-1], words=" ".join(words))
    assert len(page.select("#ladder tbody tr")) == steps + 1


def test_a_count_of_more_than_4300_digits(client):
    words = samples.diamonds(15_000)
    fields = {"start": words[0], "end": words[-1], "words": " ".join(words)}
    fields["page"] = 2**15_000 // 50 + 1
    assert client.post("/api/ladder", fields).json()["count"] == 2**15_000
    assert "about 2.8 × 10^4515" in client.post("/", fields).content.decode()


@pytest.mark.parametrize(
    "words",
    [["a1b"] * 400, samples.cube("abcd", 4), samples.chain(40)],
    ids=["reading", "neighbours", "steps"],
)
def test_with_resize_a_list_past_the_budget_is_refused(client, monkeypatch, words):
    monkeypatch.setattr("solver.search.own_work.WORK", 2_500)
    ends = ("ab", "ba") if "a1b" in words else (words[0], words[-1])
    fields = {"start": ends[0], "end": ends[1], "words": " ".join([*ends, *words])}
    assert client.post("/api/ladder", fields).status_code == 200
    refusal = client.post("/api/ladder", fields | {"moves": "resize"}).json()
    assert "too much work" in refusal["errors"]["words"][0]


@pytest.mark.parametrize("path", ["/", "/api/ladder"])
@pytest.mark.parametrize("end", ["dog", "zip"])
def test_a_list_is_freed_with_its_page_and_does_not_wait_for_the_collector(client, path, end):
    before = set(own_graphs.KEPT)
    gc.disable()
    try:
        status = client.get(path, {"start": "cat", "end": end, "words": "cot,cog"}).status_code
        assert (status, set(own_graphs.KEPT) - before) == (200, set())
    finally:
        gc.enable()
