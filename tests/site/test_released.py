"""Links and calls that people have kept. Add to this file, and never change what is in it."""

import pytest

import solver
from tests.site.reading import ladder, text

FORMAT_1 = (
    "1.eNotjMEJgDAQBFs59m0FNmABPsXHkRwqRA-SiKhYlFiCjXmKj53P7uyOMKSMEsJpRYHA3ktMKBs4zt"
    "S_0Uz-S2cDp8GT02hgw_JjRGtdmMXUHabZZS33qZGq-xplo0U4JtJJcBwPPKgpPw"
)


@pytest.mark.parametrize(
    ("url", "selector"),
    [
        ("/", "#how-to"),
        ("/", "#faq"),
        ("/?start=cold&end=warm", "table#ladder tbody tr mark"),
        ("/?start=head&end=tail&avoid=heil&extra=teil&list=all&clean=1&page=1", "#alternatives"),
        ("/?start=cat&end=dog&words=cot,cog&skipped=1-0-1&heading=Pets&unread=x-ray", "#ladder"),
        ("/?start=zebra&end=horse&list=common", "#no-ladder"),
        ("/?start=cold&end=hot", "#errors"),
        ("/word/cold/", "#neighbours"),
        ("/play/?start=cat&end=dog&list=easy&rungs=cot,cog&hints=0", "#solved"),
        ("/play/?start=cat&end=dog&list=cvc&hint=4&reveal=1", "#solution"),
        ("/play/new?length=4&steps=4&list=easy", "#rungs"),
        ("/daily/", "#rungs"),
        ("/present/?start=cat&end=dog&rungs=cot&shown=1", "#stage"),
        (f"/present/?sheet={FORMAT_1}&ladder=2", "#stage"),
        ("/teach/", "form"),
        ("/teach/guide/", "h1"),
        (f"/teach/?sheet={FORMAT_1}", "#entries"),
        ("/play/?start=cat&end=dog&rungs=cot,cog&next=pig-hen-easy", "#solved a[href*=hen]"),
        (
            "/worksheet/?puzzles=cat-dog,cold-warm&list=easy&title=A&clues=1&mark=1&bank=1&qr=1",
            "#bank",
        ),
        (f"/worksheet/?sheet={FORMAT_1}&pupils=1&hints=0", "#sheet"),
        ("/offline/", "#solver"),
    ],
)
def test_links(get, url, selector):
    assert get(url).select(selector)


def test_a_format_1_sheet_opens_whole(get):
    page = get(f"/worksheet/?sheet={FORMAT_1}&key=1&clues=1")
    assert ladder(page, "#sheet") == "cat hat hot dot dog cold cord card ward warm"
    assert "Señor Gómez wears one" in text(page, ".clue")


def test_a_date_keeps_its_puzzle(get):
    assert text(get("/daily/2026-12-25/"), "h1") == "guide to snack"


def test_json(client):
    question = {"start": "cat", "end": "dog"}
    for response in (client.get("/api/ladder", question), client.post("/api/ladder", question)):
        assert response.json() == question | {
            "steps": 3,
            "count": 2,
            "page": 1,
            "pages": 1,
            "unlisted": [],
            "reachable": None,
            "ladders": [["cat", "cot", "cog", "dog"], ["cat", "cot", "dot", "dog"]],
        }
    none = client.get("/api/ladder?start=zebra&end=horse").json()
    assert [none[key] for key in ("steps", "count", "ladders", "pages", "reachable")] == [
        None,
        0,
        [],
        1,
        0,
    ]
    bad = client.get("/api/ladder?start=cat")
    assert (bad.status_code, bad.json()) == (400, {"errors": {"end": ["Enter an end word."]}})


def test_calls():
    found = solver.solve(
        start="head",
        end="tail",
        avoid=["heil"],
        extra=[],
        clean=False,
        lexicon=solver.lexicon("all"),
    )
    assert (found.steps, found.count, found.unlisted, found.reachable) == (5, 17, [], None)
    assert len(list(found.ladders(offset=16))) == 1
    assert "wold" in solver.lexicon("all")
    assert list(solver.Lexicon(words=["b", "a"])) == ["a", "b"]
    assert solver.word_ladder("cat", "dog", words=["cot", "dot"]) == ["cat", "cot", "dot", "dog"]
    assert solver.ladder_length(begin="hot", end="dog", words=["dot", "dog"]) == 3
