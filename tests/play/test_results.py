"""What a result counts, and what it claims."""

import pytest

from tests.pages import href, ladder, text

PUZZLE = "/play/?start=cold&end=warm&list=easy"


@pytest.mark.parametrize(
    ("moves", "hints"),
    [
        ("Hint, Undo, Hint, Undo, Hint", "1 hint"),
        ("Hint, bold, Undo, Hint, bold, Undo, Hint", "1 hint"),
        ("cord, Hint, Undo, cord, Hint, Another hint, Undo, cord, Hint", "2 hints"),
        ("Hint, cord, Hint", "2 hints"),
    ],
)
def test_a_hint_is_counted_once_however_often_it_is_seen(get, moves, hints):
    page = get(PUZZLE)
    for move in [*moves.split(", "), "cold+cord+card+ward"]:
        here = page.find(id="game")["data-url"]
        page = get(f"{here}&guess={move}" if move.islower() else href(page, move))
    assert f"with {hints}." in text(page, "#solved")


def test_a_released_link_counts_its_hints_as_it_did(get):
    assert "with 3 hints" in text(get(f"{PUZZLE}&hint=2&hinted=1&guess=cord+card+ward"), "#solved")


def test_par_is_perfect_only_if_no_word_could_beat_it(get):
    url = "/play/?start=flock&end=trail&list=common"
    page = get(f"{url}&guess={ladder(get(f'{url}&reveal=1'), '#solution')}")
    assert "Well done! Solved in 7 steps: right on par" in text(page, "#solved")
    assert text(page, "#fewest") == "With rarer words it can be done in 5 steps."
    assert text(get(f"{PUZZLE}&guess=cord+card+ward"), "#solved h2") == "Perfect!"


def test_a_past_day_leads_to_the_day_before(get):
    assert text(get("/daily/2020-01-02/"), "#days a:first-child") == "Day before"
