"""Whatever is sent to any route, there is no 500 and nobody's text becomes markup."""

import json
import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import resolve
from hypothesis import given, settings
from hypothesis import strategies as st

from laddersite.clues.puzzle_link import pack_puzzle
from laddersite.core.forms import TypedForm
from laddersite.core.packing import pack as pack_list
from laddersite.core.sheet_link import pack_sheet
from laddersite.core.sheet_text import PHRASE_LIMITS
from laddersite.urls import urlpatterns
from solver.puzzles.clue_ladder import ClueLadder
from tests.solver.worksheets.making import sheet_of
from tests.test_released import FORMAT_1

CLIENT = Client()  # A new one would list the static files again.
PAYLOAD = "\"'><zq onzq=1></textarea></title>"
MARKED_UP = sheet_of(
    "cat hat hot shot",
    "año uño uno",
    clues={"hat": PAYLOAD},
    phrases=dict.fromkeys(PHRASE_LIMITS, "\"'><zq>"),
    spelling={"ship": PAYLOAD},
    unread=(PAYLOAD,),
)
LISTS = ["cot cog", "кат\nкит", f"{PAYLOAD},word\na,cot\nb,cog\n{PAYLOAD},x", pack_list(PAYLOAD)]


def each(names, *values):
    return dict.fromkeys(names.split(), values)


QUESTION = {
    "start": ["cat", "cold", "кот", "a"],
    "end": ["dog", "warm", "кит", "cat"],
    "list": ["all", "common", "easy", "cvc", "modern"],
    "moves": ["resize", "anagram", "resize,anagram"],
    **each("words kept", *LISTS),
    **each("avoid extra", "cot", "cot,cog", "cord card"),
    **each("clean own", "0", "1"),
    "reading": ["column-2", "words"],
    "lang": ["tr", "other"],
    **each("encoding file_encoding", "cp1251"),
    "accents": ["ignore"],
    **each("list_name list_sheet", PAYLOAD),
    "chosen_for": ["0"],
    "change": ["page=2", "avoid=cot&rungs="],
}
SOLVE = {
    **QUESTION,
    **each("page steps", "1", "3", "4"),
    **each("swap nudge ours", "0", "1"),
    "pattern": [",", "c??,", ",?o?,dig", f"{PAYLOAD},{PAYLOAD}"],
    "answered": ["cat dog;;;", PAYLOAD],
    "via": ["pig", "cot,card"],
    "skipped": ["1-2-3"],
    **each("heading unread", PAYLOAD),
}
TURN = {
    **each("rungs guess", "cot", "cot,cog", "cord card", "hat hot"),
    **each("hint hinted shown", "1", "3", "4"),
    **each("hints reveal embed share", "0", "1"),
    "seen": ["cat-1,cot-4", f"{PAYLOAD}-2"],
    "theme": ["carroll", "animals"],
    "next": ["pig-hen-easy,a-b", f"{PAYLOAD}-{PAYLOAD}-{PAYLOAD}-{PAYLOAD}"],
}
LOOK = {"title": [PAYLOAD], **each("clues mark bank pictures qr single hidden_end hints", "0", "1")}
SHEET = {
    **LOOK,
    "sheet": [pack_sheet(MARKED_UP), FORMAT_1],
    **each("key pupils", "0", "1"),
    **each("ladder shown", "1", "2", "3"),
}
WISH = {
    "list": QUESTION["list"],
    "moves": QUESTION["moves"],
    **each("count length steps", "3", "4", "6"),
    "level": ["easy", "hard"],
    **each("near unique", "1"),
    "theme": ["animals", "pictures", "carroll"],
}
MAKER = {
    **LOOK,
    **WISH,
    "way": ["generate", "pairs", "ladders", "spelling"],
    "age": ["5", "7", "9"],
    "earlier": ["cat-dog,hen-pig"],
    **each("pairs ladders spelling", "cat dog", "cat cot dot", f"{PAYLOAD}\nship\nshop"),
    **each("reading carry_on", "", "column-2"),
    **each("foreign as_typed", "1"),
    **each("file file_encoding", "cp1251"),
    **each("brought chosen_for", PAYLOAD),
}
EDITOR = {
    **SHEET,
    **each("add ladder-1 ladder-2", "cat dog", "loin lawn", "cat cot dot"),
    **each("clue-hat instruction say-name say-add version replaces", PAYLOAD),
    "language-1": ["other"],
    "do": ["swap-1", "remove-2", "up-2", "down-2", "add", "remove-9"],
}
CHAIN = {
    "lesson": ["ufli-45", "ls-2-1", "ufli-1", ""],
    **each("taught focus", "s,a,t,p,i,n", "sh", "a_e,blends"),
    **each("words unlike", "sip,ship", "ship slip;was put", f"sat,{PAYLOAD}"),
    **each("length count seed chain shown check", "1", "2", "5"),
    "accent": ["uk"],
}
JUMBLE = {
    "accents": ["ignore"],
    "flip": ["1"],
    "reading": ["every-word"],
    "words": ["pork cord park cork", "cat dog cot", "кот кит"],
    "moves": QUESTION["moves"],
}
INTERVIEW = {
    **each("begin end", "hit", "hot", "a"),
    "words": ["hot,dot", '["hot", "dot"', f'["{PAYLOAD}"]'],
    "case": ['"a"\n"c"\n["a","c"]', f'beginWord = "{PAYLOAD}", endWord = "c", wordList = []'],
    "shown": ["0", "2", "99"],
}
RUNGS = ("cold", "cord", "card", "ward", "warm")
CLUE_LADDER = {
    "puzzle": [pack_puzzle(ClueLadder(RUNGS, (PAYLOAD,) * 3, PAYLOAD, title=PAYLOAD))],
    "day": ["2027-01-05"],
    "beat": ["0", "2-161"],
    **each("embed key", "0", "1"),
}
SETTER = {
    **{name: QUESTION[name] for name in ("start", "end", "list")},
    "ladder": [" ".join(RUNGS), "\n".join(f"{word} - {PAYLOAD}" for word in RUNGS)],
    **each("clue-cord clue-card clue-ward ends title", PAYLOAD),
    "find": ["1"],
}
# Each route, the parameters that it always gets, and all that it reads.
ROUTES = [
    ("/", "start end", SOLVE),
    ("/api/ladder", "start end", SOLVE),
    ("/order/", "words", JUMBLE),
    ("/api/order", "words", JUMBLE),
    ("/word/cat/", "", {"moves": QUESTION["moves"]}),
    ("/ladder/cat/dog/", "", SOLVE),
    ("/search/", "start end", QUESTION | {"shown": ["0", "2", "99"]}),
    *((route, "begin end words", INTERVIEW) for route in ("/interview/", "/api/interview")),
    ("/play/", "", WISH | TURN),
    ("/play/", "start end", QUESTION | TURN),
    ("/play/", "sheet", SHEET | TURN),
    ("/play/new", "", WISH),
    ("/daily/", "", TURN),
    ("/daily/2026-12-25/", "", TURN),
    ("/play/record/", "", TURN),
    ("/daily/archive/", "", {"month": ["2026-12", "0001-01", "9999-12"]}),
    *((f"/clues/{page}", "", CLUE_LADDER) for page in ("", "2027-01-05/")),
    *((f"/clues/{page}/", "puzzle", CLUE_LADDER) for page in ("play", "print", "make")),
    ("/clues/make/", "ladder", SETTER),
    ("/clues/archive/", "", {"month": ["2027-01", "0001-01", "9999-12"]}),
    ("/present/", "start end", QUESTION | TURN),
    ("/present/", "sheet", SHEET),
    ("/teach/", "way pairs ladders spelling", MAKER),
    ("/teach/", "sheet", EDITOR),
    ("/worksheet/", "puzzles", SHEET | WISH | {"puzzles": ["cat-dog", f"cat-dog,{PAYLOAD}"]}),
    ("/worksheet/", "sheet", SHEET),
    ("/class/", "sheet", SHEET),
    ("/books/5/print/", "", LOOK | {"part": ["key"]}),
    ("/chain/", "lesson", CHAIN),
    ("/api/chain", "lesson", CHAIN),
    *((f"/chain/{page}/", "words", CHAIN) for page in ("present", "sheet", "cards", "script")),
]
FIXED = (  # The routes that read no parameter.
    "healthz api/ credits/ teach/guide/ offline/ offline/words.txt sw.js site.webmanifest "
    "play/collections/farm/ books/ books/7/ books/7/3/ books/7/3/4/ "
    "robots.txt favicon.ico sitemap.xml ladder/ word/ chain/lessons/ chain/lessons/ufli-45/"
)
ODD = [PAYLOAD, "", " ", "\0", "-1", "²", "٣", "1e9", "9" * 5000, "\u0301", "ǅß", ",", "a" * 300]
BAD = st.sampled_from(ODD) | st.text(max_size=12)
every_route = pytest.mark.parametrize(
    ("route", "needed", "good"), ROUTES, ids=[f"{route} {needed}" for route, needed, _ in ROUTES]
)


def check(response):
    assert response.status_code < 500
    assert response.get("Location", "/")[:2] != "//"
    assert response.get("Location", "/").startswith("/")
    assert not response.cookies
    if "html" in response["Content-Type"]:
        assert b"<zq" not in response.content
        assert b"\"'>" not in response.content
    if "Location" in response:
        check(CLIENT.get(response["Location"]))


def views_of(patterns):
    for each in patterns:
        yield from views_of(each.url_patterns) if hasattr(each, "url_patterns") else [each.callback]


def test_every_route_and_field_is_tried():
    paths = [route[1:] for route, _, _ in ROUTES] + FIXED.split() + ["translations.js"]
    assert {resolve(f"/{path}").func for path in paths} >= set(views_of(urlpatterns))
    forms, tried = [TypedForm], {name for _, _, good in ROUTES for name in good}
    for form in forms:
        assert form.base_fields.keys() <= tried
        forms += form.__subclasses__()


@every_route
@settings(max_examples=25)
@given(seed=st.integers(), odd=st.lists(BAD, max_size=2))
def test_any_parameters(route, needed, good, seed, odd):
    chance, names = random.Random(seed), sorted(good)
    params = {name: good[name][0] for name in needed.split()}
    params |= {n: chance.choice(good[n]) for n in chance.choices(names, k=chance.randint(0, 8))}
    params |= {chance.choice(names): text for text in odd}
    check(CLIENT.get(route, params))
    check(CLIENT.post(route, params))


@every_route
def test_markup_in_each_parameter(route, needed, good):
    base = {name: good[name][0] for name in needed.split()}
    for name in good:
        for send in (CLIENT.get, CLIENT.post):
            check(send(route, base | {name: PAYLOAD}))


@pytest.mark.parametrize("route", ["/api/ladder", "/api/order", "/api/chain"])
@settings(max_examples=50)
@given(
    st.dictionaries(
        st.sampled_from(["start", "end", "words", "steps", "pattern", "moves", "lesson"]),
        st.recursive(BAD | st.none() | st.floats() | st.sampled_from(["cat", 3, True]), st.lists),
    )
)
def test_any_json(route, content):
    check(CLIENT.post(route, json.dumps(content), "application/json"))


@given(st.sampled_from(["word", "daily", "static", ""]), BAD)
def test_any_path(folder, name):
    check(CLIENT.get("/", PATH_INFO=f"/{folder}/{name}/".encode().decode("latin-1")))


@settings(max_examples=200)
@given(
    st.binary(max_size=60) | st.text('cot dg,;"\n\r\t1.-:#WORDword\0é', max_size=60).map(str.encode)
)
def test_any_upload(saved):
    file = SimpleUploadedFile("words.csv", saved)
    check(CLIENT.post("/", {"start": "cat", "end": "dog", "file": file}, follow=True))
