"""The solver's pages with Spanish, French and German words, on a page of any language."""

from urllib.parse import unquote

import pytest

import solver
from laddersite.core.wording import all_of, any_of, switched_to
from solver.languages import LANGUAGES
from solver.lexicons import is_rare
from tests.pages import href, ladder, text


def switch(page, code):
    return page.select_one(f"#languages [hreflang={code}]")["href"]


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("/es/?start=leon&end=peor", "león peón peor"),
        ("/?start=LEÓN&end=peor&list=es", "león peón peor"),
        ("/fr/?start=cana&end=caña&list=es", "cana caña"),
        ("/de/?start=bar&end=bär", "bar bär"),
        ("/fr/?start=pere&end=mere", "père mère"),
        ("/es/?start=cat&end=dog&list=all", "cat cot cog dog"),
        ("/es/?start=leon&end=peor&pattern=peon", "león peón peor"),
        ("/es/?start=leon&end=peor&via=peon", "león peón peor"),
    ],
)
def test_accents_may_be_left_out_and_are_always_shown(get, url, expected):
    page = get(url)
    assert ladder(page) == expected
    assert len(page.select("#ladder mark")) == expected.count(" ")
    assert not page.select(".answer .notice")


def test_the_api_takes_every_list(client):
    answer = client.get("/api/ladder?start=leon&end=peor&list=es").json()
    assert (answer["start"], answer["ladders"][0]) == ("león", ["león", "peón", "peor"])


def test_words_in_another_language_than_the_page_are_marked(get):
    page = get("/?start=gato&end=ropa&list=es")
    assert "Spanish" in text(page, ".kicker")
    for part in ("h1 span", "#ladder th", ".meaning span", ".lines", "#map svg"):
        assert page.select(f"{part}[lang=es]"), part
    assert not get("/es/?start=gato&end=ropa").select("main [lang]")


def test_every_onward_link_keeps_the_list_and_the_pages_language(get):
    page = get("/de/?start=gato&end=niño&list=es")
    links = [a["href"] for a in page.select("main a[href^='/']")]
    assert len(links) > 10
    assert all(link.startswith("/de/") and "list=es" in link for link in links)
    assert page.select_one("#list [selected]")["value"] == "es"
    assert page.select_one(".meaning a")["href"] == "https://de.wiktionary.org/wiki/nato"
    assert ladder(get(page.select_one("#familiar p a")["href"])) == ladder(page, "#familiar")


@pytest.mark.parametrize(
    ("url", "part"),
    [
        ("/es/?start=leon&end=peor", "#ladder .tiles"),
        ("/?start=head&end=tail&avoid=heil&steps=5", "#ladder .tiles"),
        ("/es/?start=leon&end=peor&nudge=1", "#nudge details p"),
        ("/es/word/león/", "#neighbours .pill"),
        ("/es/order/?words=leon,peor,peon", "#ladder .tiles"),
        ("/es/?start=sol&end=luna", "#list [selected]"),
    ],
)
def test_the_language_switch_keeps_the_words(get, url, part):
    def words(page):
        return [each.get("value") or each.text for each in page.select(part)]

    page = get(url)
    assert words(get(switch(page, "fr"))) == words(page) != []


def test_a_blank_form_takes_the_list_of_the_language_switched_to(get):
    assert switch(get("/"), "es") == "/es/"


@pytest.mark.parametrize(
    ("query", "language", "expected"),
    [
        ("start=casa&end=mesa", "Spanish", "casa masa mesa"),
        ("start=hund&end=wald&list=easy", "German", "hund hand wand wald"),
        ("start=bär&end=bar", "German", "bär bar"),
        ("start=año&end=amo", "Spanish", "año amo"),
        ("start=cold&end=warm&list=de", "English", "cold cord word worm warm"),
    ],
)
def test_words_of_another_language_get_an_offer(get, query, language, expected):
    offer = get(f"/?{query}").find(id="other-language")
    assert f"These look like {language} words" in offer.text
    again = get(offer.a["href"])
    assert not again.find(id="other-language")
    assert ladder(again) == expected


def test_the_question_is_answered_as_asked_and_an_offer_keeps_a_hint_a_hint(get):
    assert ladder(get("/?start=casa&end=mesa")) == "casa cash mash mesh mesa"
    offer = get("/?start=casa&end=mesa&nudge=1").find(id="other-language")
    assert "2 steps" in text(get(offer.a["href"]), "#hints")


def test_one_word_with_a_foreign_letter_is_enough_for_an_offer(get):
    assert "German" in text(get("/?start=bär&end=zzz"), "#other-language")


def test_an_error_has_the_offer_beside_it(get):
    page = get("/?start=árbol&end=sol")
    assert page.find(id="errors")
    assert "list=es" in page.select_one("#other-language a")["href"]


def test_a_hint_takes_no_account_of_accents(get):
    page = get("/?start=peor&end=leon&list=es&nudge=1")
    assert "Start from “peor”. Change letter 4, the R." in text(page, "#hints")


def test_no_ladder_is_explained_in_the_lists_own_words(get):
    page = get("/?start=arbol&end=hojas&list=es-easy")
    assert "Árbol is an island" in text(page, "#no-ladder")
    assert ladder(get(page.select("#no-ladder a.button[href^='/']")[-1]["href"]))


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("start=gato&end=pato&via=papa&avoid=papá", "your words to avoid"),
        ("start=papá&end=pata&pattern=papa,", "is an end of the ladder"),
    ],
)
def test_two_spellings_of_a_word_are_one_rung(get, query, said):
    assert said in text(get(f"/?{query}&list=es"), "#no-ladder")


def test_a_word_page_is_in_the_language_of_its_list(get, client):
    assert unquote(client.get("/word/leon/?list=es").url) == "/word/león/?list=es"
    page = get("/word/león/?list=es")
    assert "peón" in page.select("#neighbours dd")[0].text
    assert href(page, "Look it up in Wiktionary").startswith("https://en.")
    assert text(get("/es/word/leon/"), "#neighbours .pill") == text(page, "#neighbours .pill")
    assert "papá" not in text(get("/es/word/papa/"), ".pill").split()
    assert "Choose one of the lists" in text(get("/word/cat/?list=x", status=400), "#errors")


def test_a_word_page_keeps_a_smaller_list(get):
    page = get(get("/?start=cat&end=dog&list=easy").select("#ladder th a")[1]["href"])
    assert href(page, "Start a ladder here") == "/?start=cot&list=easy"
    assert all(pill.text in solver.lexicon("easy") for pill in page.select(".pill"))
    assert ladder(get(page.select("#farthest a")[1]["href"]))


def test_order_offers_to_ignore_accents_when_that_gives_a_ladder(get, client):
    page = get("/order/?words=león,peor,peón")
    assert ladder(get(href(page, "Ignore accents"))) == "león peón peor"
    assert client.get("/api/order?words=león,peor,peón").json()["count"] == 0
    assert client.get("/api/order?words=león,peor,peón&accents=ignore").json()["count"] == 1
    for words in ("león,peón,gato", "papa,papá,gato"):
        assert "Ignore accents" not in text(get("/order/", words=words), "#no-ladder")
    assert "twice" in text(get("/order/?words=papa,papá&accents=ignore"), "#errors")


@pytest.mark.parametrize(
    ("query", "press", "expected"),
    [
        ("words=leon,peor&list=es", "Add peón", "león peón peor"),
        ("words=hund,wand,wald&list=de-easy", "Add hand", "hund hand wand wald"),
    ],
)
def test_the_joining_word_is_of_the_chosen_language(get, query, press, expected):
    assert ladder(get(href(get(f"/order/?{query}"), press))) == expected


def test_order_offers_the_language_that_its_words_look_like(get):
    offer = get("/order/?words=hund,wand,wald").select_one("#other-language a")
    assert "hand" in text(get(offer["href"]), "#no-ladder")


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_each_languages_examples_are_true_and_clean(language):
    examples, full = language.examples, language.lists["all"]
    rare = examples["shortcut"]["rare"]
    for example, options in [
        *((each, {}) for each in (*examples["worked"], examples["shortcut"])),
        (examples["detour"], {"avoid": [rare]}),
        (examples["resized"], {"moves": ["resize"], "lexicon": language.lists["easy"]}),
    ]:
        words = tuple(example["ladder"])
        found = solver.solve(words[0], words[-1], **{"lexicon": full, **options})
        assert (found.count, words in found.ladders()) == (example["count"], True)
        assert language.offensive.isdisjoint(words)
        assert {word for word in words if is_rare(word, language)} <= {rare}
    assert is_rare(rare, language)
    assert solver.solve(*examples["island"]["ladder"], lexicon=full).reachable == 0
    assert all(solver.solve(*pair, lexicon=full).count for pair in examples["pairs"])


@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_the_home_pages_examples_are_its_own_languages(get, code):
    page, words = get(f"/{code}/"), solver.lexicon(code)
    assert all(word in words for word in text(page, ".chain, .stack .tiles").split())
    assert "ENABLE" not in text(page, ".prose")
    assert ladder(get(get(f"/{code}/order/").select_one(".pill")["href"]))


@pytest.mark.parametrize(
    ("url", "offered", "ends"),
    [
        ("/es/?start=gato&end=nino", "«niño»", ("gato", "niño")),
        ("/?start=Nino&end=nina&list=es-easy", "“niño” and “niña”", ("niño", "niña")),
        ("/de/?start=kase&end=hase", "„KÄSE“", ("käse", "hase")),
        ("/de/?start=baer&end=bad", "„BÄR“", ("bär", "bad")),
        ("/de/?start=fuss&end=tuer", "„FUß“ und „TÜR“", ("fuß", "tür")),
    ],
)
def test_an_end_typed_without_its_own_letter_gets_an_offer(get, url, offered, ends):
    page = get(url)
    assert offered in text(page, "#meant-words")
    again = get(page.select_one("#meant-words a")["href"])
    assert (again.find(id="start")["value"], again.find(id="end")["value"]) == ends
    assert again.select_one("#list [selected]") == page.select_one("#list [selected]")
    assert not again.select("#meant-words, #errors")


@pytest.mark.parametrize(
    "url",
    [
        "/de/?start=bar&end=bad",
        "/de/?start=arsche&end=tasche",
        "/es/?start=cana&end=casa&list=es-easy",
        "/es/?start=nino&end=nido&words=nido,niño",
        "/?start=nino&end=nine",
    ],
)
def test_no_spelling_is_offered_for_a_real_word_or_in_place_of_an_offensive_one(get, url):
    assert not get(url).select("#meant-words")


@pytest.mark.parametrize(
    ("join", "items", "said"),
    [
        (all_of, "sol isla", "sol e isla"),
        (all_of, "«sol» «hijo»", "«sol» e «hijo»"),
        (all_of, "isla sol hielo", "isla, sol y hielo"),
        (any_of, "sol hoja", "sol u hoja"),
        (any_of, "6 7 8", "6, 7 u 8"),
        (any_of, "8 9", "8 o 9"),
    ],
)
def test_a_spanish_conjunction_suits_the_sound_after_it(join, items, said):
    with switched_to(LANGUAGES["es"]):
        assert join(items.split()) == said


def test_a_german_result_names_its_ends_in_capitals_so_that_no_noun_is_misspelt(get):
    page = get("/de/?start=hund&end=wald&steps=2")
    assert text(page, "h1") == "HUND → WALD"
    assert "von HUND zu WALD" in text(page, "#no-ladder")
