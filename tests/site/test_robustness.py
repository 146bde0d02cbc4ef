"""Whatever is sent to any route, there is no 500 and nobody's text becomes markup."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.site.test_released import FORMAT_1

PAYLOAD = "\"'><zq onzq=1></textarea></title>"
GOOD = {
    "start": ["cat", "cold", "кот", "a"],
    "end": ["dog", "warm", "кит", "cat"],
    "list": ["all", "common", "easy", "cvc"],
    "words": ["cot cog", "кат\nкит", f"{PAYLOAD}\ncot\ncog\n{PAYLOAD}"],
    "sheet": [FORMAT_1],
    "puzzles": ["cat-dog,cold-warm", f"cat-dog,{PAYLOAD}"],
    "way": ["generate", "pairs", "ladders", "spelling"],
    "next": ["pig-hen-easy,a-b", f"{PAYLOAD}-{PAYLOAD}-{PAYLOAD}-{PAYLOAD}"],
    "skipped": ["1-2-3"],
    "change": ["page=2", "avoid=cot&rungs="],
    **dict.fromkeys(["avoid", "extra", "rungs", "guess"], ("cot", "cot,cog", "cord card")),
    **dict.fromkeys(["pairs", "ladders", "spelling"], ("cat dog", "cat cot dot", "ship\nshop")),
    **dict.fromkeys(
        ["page", "hint", "shown", "ladder", "count", "length", "steps"], ("1", "3", "4")
    ),
    **dict.fromkeys(["title", "heading", "unread", "clue-hat"], (PAYLOAD,)),
    **dict.fromkeys(["clean", "swap", "own", "hints", "reveal", "key", "pupils"], ("0", "1")),
    **dict.fromkeys(["clues", "mark", "bank", "qr"], ("0", "1")),
}
BAD = st.one_of(
    st.sampled_from(
        [PAYLOAD, "", " ", "\0", "-1", "²", "٣", "1e9", "9" * 5000, "\u0301", "ǅß", ",", "a" * 300]
    ),
    st.text(max_size=12),
)
ROUTES = {
    "/": "start end",
    "/api/ladder": "start end",
    "/play/": "start end",
    "/play/new": "",
    "/present/": "start end",
    "/present/?": "sheet",
    "/daily/": "",
    "/teach/": "",
    "/teach/?": "sheet",
    "/worksheet/": "puzzles",
    "/worksheet/?": "sheet",
}


def check(response):
    assert response.status_code < 500
    assert response.get("Location", "/")[:2] != "//"
    assert response.get("Location", "/").startswith("/")
    assert not response.cookies
    if "html" in response["Content-Type"]:
        assert b"<zq" not in response.content
        assert b"\"'>" not in response.content


@pytest.mark.parametrize("route", ROUTES)
@settings(max_examples=150)
@given(data=st.data())
def test_any_parameters(route, data):
    names = st.sampled_from(sorted(GOOD))
    params = {name: GOOD[name][0] for name in ROUTES[route].split()}
    params |= {
        n: data.draw(st.sampled_from(GOOD[n])) for n in data.draw(st.lists(names, max_size=8))
    }
    params |= data.draw(st.dictionaries(names, BAD, max_size=2))
    check(Client().get(route, params))
    check(Client().post(route, params))


@pytest.mark.parametrize("route", ROUTES)
def test_markup_in_each_parameter(client, route):
    base = {name: GOOD[name][0] for name in ROUTES[route].split()}
    for name in GOOD:
        for send in (client.get, client.post):
            check(send(route, base | {name: PAYLOAD}))


@given(st.sampled_from(["word", "daily", "static", ""]), BAD)
def test_any_path(folder, name):
    check(Client().get("/", PATH_INFO=f"/{folder}/{name}/".encode().decode("latin-1")))


@settings(max_examples=300)
@given(
    st.binary(max_size=60) | st.text('cot dg,;"\n\r\t1.-:#WORDword\0é', max_size=60).map(str.encode)
)
def test_any_upload(saved):
    file = SimpleUploadedFile("words.csv", saved)
    check(Client().post("/", {"start": "cat", "end": "dog", "file": file}, follow=True))


@pytest.mark.parametrize("charset", ["=utf-8", "=utf-7", "=hex", "=nonsense", "*=hex''%41"])
@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data"])
def test_broken_encodings(server, kind, charset):
    query = "start=%2B2AA-%FF%00&end=%ED%A0%80"
    part = f"Content-Disposition: form-data; name=file; filename{charset}\r\n\r\n\xff"
    body = query if "urlencoded" in kind else f"--b\r\n{part}\r\n--b--\r\n"
    headers = {"Content-Type": f"{kind}; charset{charset}; boundary=b"}
    assert server.send("POST", f"/?{query}", body, headers).status in (200, 400)
