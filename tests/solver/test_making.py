"""New puzzles, and the ladders and keys of worksheets."""

import re
from random import Random

import networkx
import pytest

from solver import lexicon, solve
from solver.answers import other_answers
from solver.generate import STEPS, is_base, new_ladders, stock
from solver.lexicons import is_offensive
from solver.meanings import clue
from solver.spelling import from_spelling
from solver.words import changes
from tests import oracle
from tests.samples import is_ladder


@pytest.mark.parametrize("name", ["all", "common", "easy"])
@pytest.mark.parametrize(("length", "steps"), [(3, 2), (3, 3), (4, 4), (4, 6), (5, 5), (6, 3)])
def test_new_puzzles_are_what_was_asked_for(name, length, steps):
    for ladder in new_ladders(4, length, steps, name, Random(0)):
        start, end = ladder[0], ladder[-1]
        assert is_ladder(ladder)
        assert (
            solve(start, end, clean=True, lexicon=lexicon(name)).steps == steps == len(ladder) - 1
        )
        assert all(word in lexicon(name) and not is_offensive(word) for word in ladder)
        assert all(word in lexicon("common") and is_base(word) for word in (start, end))
        assert length == 6 or changes(start, end) == min(length, steps)


@pytest.mark.parametrize("seed", range(20))
def test_no_answer_on_a_sheet_is_in_another_ladder_or_a_clue(seed):
    ladders = new_ladders(6, 3, 3, "easy", Random(seed), clued=True)
    answers = {word for ladder in ladders for word in ladder[1:-1]}
    printed = [text for a, *rungs, z in ladders for text in (a, z, *map(clue, rungs))]
    assert len(answers) == 12
    assert not answers & set(re.findall("[a-z]+", " ".join(printed)))


def test_inflections_are_not_base_words():
    assert [w for w in ("cats", "ran", "baking", "hopped", "bus", "garden") if is_base(w)] == [
        "bus",
        "garden",
    ]


def test_the_possible_steps_are_exact():
    supply = stock("cvc", 3, False)
    paths = networkx.all_pairs_shortest_path_length(oracle.network(lexicon("cvc")))
    steps = {n for a, far in paths if a in supply.ends for b, n in far.items() if b in supply.ends}
    assert set(supply.starts) == steps & set(STEPS)


@pytest.mark.parametrize(
    ("length", "steps", "advice"), [(4, 3, "Choose 3 letters"), (3, 10, r"take 2 to \d steps")]
)
def test_an_impossible_request_says_what_is_possible(length, steps, advice):
    with pytest.raises(ValueError, match=advice):
        new_ladders(1, length, steps, "cvc", Random(0))


def test_a_full_sheet_repeats_no_pair_and_a_small_one_no_word():
    full = new_ladders(30, 3, 3, "cvc", Random(0))
    assert len({frozenset((ladder[0], ladder[-1])) for ladder in full}) == 30
    assert (
        len({word for ladder in new_ladders(6, 3, 3, "easy", Random(0)) for word in ladder}) == 24
    )


def test_with_clues_every_word_has_one():
    ladders = new_ladders(30, 4, 5, "all", Random(0), clued=True)
    assert all(clue(word) for ladder in ladders for word in ladder)


def test_a_spelling_list_is_covered_by_few_ladders_of_easy_words():
    hers = ["ship", "shop", "chop", "chip", "fish", "dish", "rain", "zebra", "wold"]
    filling = from_spelling(hers, 4, False, Random(0))
    used = {word for ladder in filling.ladders for word in ladder}
    assert all(map(is_ladder, filling.ladders))
    assert set(hers) - used == {"zebra"}
    assert all(word in lexicon("easy") for word in used - set(hers))
    assert len(filling.ladders) <= 5
    assert len({(ladder[0], ladder[-1]) for ladder in filling.ladders}) == len(filling.ladders)
    assert [fault[:27] for fault in filling.faults] == ["“zebra” could not be placed"]


@pytest.mark.parametrize("seed", range(10))
def test_a_spelling_sheet_does_not_print_its_own_answers(seed):
    hers = ["cake", "make", "lake", "take", "game", "name", "same", "came", "late", "gate"]
    words = [word for each in from_spelling(hers, 3, True, Random(seed)).ladders for word in each]
    assert set(hers) <= set(words)
    assert len(set(words)) == len(words)


def test_a_word_that_only_clues_keep_off_the_sheet_says_so():
    [fault] = from_spelling(["rhythm"], 3, True, Random(0)).faults
    assert "too few easy words" in fault
    hers = ["batters", "betters", "letters", "litters", "bitters"]
    assert "Turn clues off" in from_spelling(hers, 3, True, Random(0)).faults[0]


def test_with_clues_a_spelling_word_that_has_none_is_printed_as_an_end():
    [ladder] = from_spelling(["zat"], 3, True, Random(0)).ladders
    assert "zat" in (ladder[0], ladder[-1])


def test_the_key_finds_other_answers_that_fit_the_boxes():
    ladder, easy = ("cat", "cot", "dot", "dog"), lexicon("easy")
    assert other_answers(ladder, easy, marked=False) == [("cat", "cot", "cog", "dog")]
    assert other_answers(ladder, easy, marked=True) == []
    others = other_answers(("cat", "hat", "hot", "dot", "dog"), easy, marked=False)
    assert len(others) == 2
    assert all(len(other) == 5 and is_ladder(other) for other in others)
