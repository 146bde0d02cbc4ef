"""Playing in each language, on a page of any language."""

from datetime import date

import pytest

from solver.languages import LANGUAGES
from solver.puzzles.daily import daily_pair
from tests.pages import ladder, text

OTHERS = ["es", "fr", "de"]
LEON = "/play/?start=leon&end=peor&list=es"


def switch(page, code):
    return page.select_one(f"#languages [hreflang={code}]")["href"]


def finished(get, url):
    solution = ladder(get(f"{url}&reveal=1"), "#solution")
    return get(f"{url}&guess={solution}")


@pytest.mark.parametrize("guess", ["peon", "peón", "PEÓN", "leon+peon+peor"])
def test_accents_may_be_left_out_and_are_always_shown(get, guess):
    page = get(f"{LEON}&guess={guess}")
    assert ladder(page, "#rungs") == "león peón peor"
    assert next(row["class"] for row in page.select("#rungs li")) == ["match-2", "match-3"]
    assert {each["lang"] for each in page.select("h1 bdi, #rungs li, #guess")} == {"es"}


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("rungs=papa&guess=papá", "same as the word before"),
        ("rungs=papa,tapa&guess=papá", "already used"),
        ("avoid=papá&guess=papa", "avoids “papa”"),
    ],
)
def test_spellings_that_differ_by_an_accent_are_one_rung(get, query, reason):
    assert reason in text(get(f"/play/?start=capa&end=mesa&list=es&{query}"), "#errors")


def test_the_end_keeps_the_puzzles_spelling(get):
    page = get("/play/?start=capa&end=papá&list=es&guess=papa")
    assert ladder(page, "#rungs") == "capa papá"
    assert page.find(id="solved")


@pytest.mark.parametrize(("name", "start", "end"), [("es", "cana", "caña"), ("de", "bar", "bär")])
def test_a_letter_of_its_own_makes_a_step(get, name, start, end):
    assert "1 step" in text(
        get(f"/play/?start={start}&end={end}&list={name}&guess={end}"), "#solved"
    )


def test_a_hint_names_the_letter_as_its_tile_shows_it(get):
    page = get("/play/?start=leon&end=leen&list=es&hint=2")
    assert text(page, "#hints li:last-child") == "Change letter 3, the Ó."


@pytest.mark.parametrize(
    ("name", "end", "half"),
    [
        ("es", "zzñ", "second half of the alphabet, N to Z"),
        ("de", "zzä", "first half of the alphabet, A to N"),
    ],
)
def test_the_halves_are_those_of_the_languages_alphabet(get, name, end, half):
    assert half in text(get(f"/play/?start=zzz&end={end}&list={name}&hint=3"), "#hints")


@pytest.mark.parametrize("code", OTHERS)
def test_the_keyboard_is_the_words_not_the_pages(get, code):
    page = get(f"/play/new?list={code}-easy")
    assert text(page, "#keys button:not(.wide)") == " ".join("".join(LANGUAGES[code].keyboard))


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("kind", ["level=hard", "moves=resize,anagram"])
def test_a_new_puzzle_is_in_the_pages_language_and_leads_to_another(client, get, code, kind):
    url = client.get(f"/{code}/play/new?{kind}").url
    assert url.startswith(f"/{code}/play/?")
    assert f"list={code}-easy" in url
    onward = finished(get, url).select_one("#solved a.button")["href"]
    assert onward.startswith(f"/{code}/play/new?")
    assert f"list={code}-easy" in onward


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("choice", ["/{}/play/", "/play/?list={}"])
def test_collections_keep_to_their_language(get, code, choice):
    collection = get(choice.format(code)).select_one("a[href*='/collections/']")["href"]
    urls = [a["href"] for a in get(collection).select("#puzzles a")]
    page = finished(get, urls[0])
    assert page.find(id="game")["data-language"] == code
    assert page.select_one("#solved a.button")["href"] == urls[1]
    assert finished(get, urls[-1]).select_one("#solved a.button")["href"] == collection


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("daily", ["/{}/daily/2026-12-25/?", "/daily/2026-12-25/?list={}"])
def test_each_language_has_its_own_daily(get, code, daily):
    page = finished(get, daily.format(code))
    ends = text(page, "h1 bdi").lower().split()
    assert ends == [*daily_pair(date(2026, 12, 25), LANGUAGES[code])]
    for link in page.select("#days a, #to-today"):
        assert get(link["href"]).select_one("[data-language]")["data-language"] == code


@pytest.mark.parametrize(
    ("code", "day", "month", "monday"),
    [
        ("es", "25 de diciembre de 2026", "diciembre de 2026", "lun"),
        ("fr", "25 décembre 2026", "décembre 2026", "lun"),
        ("de", "25. dezember 2026", "dezember 2026", "mo"),
    ],
)
def test_dates_are_in_the_pages_language(get, code, day, month, monday):
    assert day in text(get(f"/{code}/daily/2026-12-25/"), ".kicker").lower()
    archive = get(f"/{code}/daily/archive/?month=2026-12")
    assert (text(archive, "h1").lower(), archive.th.text.lower()) == (month, monday)


@pytest.mark.parametrize(
    ("url", "code", "rungs"),
    [
        ("/play/?start=cold&end=warm&rungs=cord", "es", "cold cord"),
        ("/es/play/?start=casa&end=pero&rungs=cara", "en", "casa cara"),
    ],
)
def test_the_language_switch_keeps_the_words_and_the_rungs(get, url, code, rungs):
    before = get(url)
    after = get(switch(before, code))
    assert (after.html["lang"], ladder(after, "#rungs")) == (code, rungs)
    assert text(after, "#keys button:not(.wide)") == text(before, "#keys button:not(.wide)")


def test_the_language_switch_leads_from_one_daily_to_the_other(get):
    assert switch(get("/daily/2026-12-25/?rungs=glide"), "es") == "/es/daily/2026-12-25/"
