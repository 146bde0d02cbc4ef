import pytest

from laddersite.core.sheet_link import pack_sheet, unpack_sheet
from laddersite.teach.book_pages import BookPage
from laddersite.teach.handout import MAX_CLASSROOM
from solver.worksheets.books import books, read_book
from solver.worksheets.review import NoteKind, review
from tests.pages import href, ladder, text

SITE = "https://word-ladders.example.org"
WEEK = read_book(7).weeks[2]
every_book = pytest.mark.parametrize("book", books(), ids=lambda book: book.age)


def chains(page):
    return [tuple(chain.text.split()) for chain in page.select("#answers .chain")]


def test_two_taps_from_teach_reach_a_week_as_an_ordinary_sheet(get):
    link = href(get(href(get("/teach/"), "Ages 7 to 8")), f"Week 3: {WEEK.title}")
    assert link.startswith("/teach/?sheet=")
    page = get(link)
    assert chains(page) == [each.words for each in WEEK.sheet.ladders]
    assert not page.select("#notes")
    pupils = get(href(page, "Open the sheet to print"))
    assert len(pupils.select(".side")) == 5
    assert ladder(pupils, ".given").split() == [each.words[0] for each in WEEK.sheet.ladders]


def test_a_page_in_another_language_links_to_the_english_books(get):
    assert get("/es/teach/").select("a[href='/books/7/'][hreflang=en]")
    assert get("/books/").select("#languages a[href='/es/']")


def test_a_day_is_sent_alone_from_its_week_or_from_the_teachers_page(get):
    week = get("/books/7/3/")
    teachers = get(href(week, "Send or edit this week"))
    for link in (href(week, "Send day 2 alone"), href(teachers, "Send alone: ladder 2")):
        page = get(link)
        assert chains(page) == [WEEK.sheet.ladders[1].words]
        assert "hidden_end=1" in page.find(id="pupils-link")["value"]


@every_book
def test_every_week_is_whole_in_a_link_that_classroom_takes_and_has_no_warning(book):
    for week in BookPage(book, SITE).weeks:
        handout = week.handout
        assert unpack_sheet(pack_sheet(handout.sheet)) == handout.sheet
        assert len(SITE + handout.class_path) <= MAX_CLASSROOM
        notes = review(handout.sheet, handout.supports, handout.title)
        assert {note.kind for note in notes} <= {NoteKind.ANSWER_PRINTED}


@pytest.mark.parametrize(("age", "points"), [(5, 20), (7, 15), (9, 12)])
def test_the_type_suits_the_age_and_every_rung_says_what_to_do(age, points):
    pages = [page for week in BookPage(read_book(age), SITE).weeks for page in week.printed.pages]
    assert len(pages) == 60
    assert min(page.scale.points for page in pages) >= points
    assert min(page.scale.box for page in pages) >= 10
    rungs = [prompt for page in pages for prompt in page.cards[0].prompts[1:]]
    assert all(each.is_answer and each.clue and "letter" in each.instruction for each in rungs)


def test_a_whole_book_has_a_cover_contents_a_ladder_a_page_and_a_key(get):
    page, ladders = get("/books/5/print/"), read_book(5).ladders
    assert [side.get("id") for side in page.select(".side")[:2]] == ["cover", "contents"]
    cards = page.select(".puzzle")
    assert [f"#{card['id']}" for card in cards] == [a["href"] for a in page.select("#contents a")]
    assert [text(card, ".ladder-title") for card in cards] == [each.title for each in ladders]
    assert [line.text for line in page.select(".key dd")] == [", ".join(e.words) for e in ladders]


def test_the_key_and_the_book_print_apart_and_supports_can_be_left_out(get):
    assert not get("/books/5/print/", part="key").select(".puzzle, #cover")
    plain = get("/books/5/print/", part="pupils")
    assert not plain.select(".key, .clue, .puzzle img, .puzzle mark")


def test_each_page_has_its_own_title_description_and_address(get):
    paths = ["/books/", "/books/5/", "/books/7/", "/books/5/9/", "/books/7/4/"]
    pages = [get(path) for path in paths]
    assert len({text(page, "title") for page in pages}) == len(paths)
    assert len({page.select_one("[name=description]")["content"] for page in pages}) == len(paths)
    canonical = [page.select_one("[rel=canonical]")["href"] for page in pages]
    assert canonical == [f"http://testserver{path}" for path in paths]
    assert all("English only" in text(page, "main") for page in pages)


@pytest.mark.parametrize("path", ["6", "x", "07", "7/0", "7/13", "8/1", "8/print", "7/3/1"])
def test_a_week_or_age_that_does_not_exist_leads_to_the_books(get, path):
    assert href(get(f"/books/{path}/", status=404), "three books") == "/books/"


def test_a_day_of_the_oldest_book_plays_to_its_hidden_end(get):
    words = read_book(9).weeks[11].sheet.ladders[0].words
    teachers = get(href(get("/books/9/12/"), "Send day 1 alone"))
    board = href(get(href(teachers, "Open the sheet to print")), "Play ladder 1")
    assert not get(f"{board}&guess={' '.join(words[1:-1])}").find(id="solved")
    assert get(f"{board}&guess={' '.join(words[1:])}").find(id="solved")
