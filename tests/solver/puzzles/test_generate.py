from itertools import islice
from random import Random

import networkx
import pytest

from solver import lexicon, solve
from solver.languages import ENGLISH
from solver.lexicons import is_base
from solver.puzzles.generate import STEPS, candidates, ladders_among
from solver.puzzles.new_puzzle import PuzzleSpec, new_puzzle
from solver.steps import CLASSIC, EVERY_MOVE, Moves, letters_apart, moves_of
from tests import oracle
from tests.samples import is_ladder


@pytest.mark.parametrize("name", ["all", "common", "easy"])
@pytest.mark.parametrize(("length", "steps"), [(3, 2), (3, 3), (4, 4), (4, 6), (5, 5), (6, 3)])
def test_new_puzzles_are_what_was_asked_for(name, length, steps):
    for ladder in islice(candidates(lexicon(name), length).ladders(steps, Random(0)), 4):
        start, end = ladder[0], ladder[-1]
        assert is_ladder(ladder)
        assert (
            solve(start, end, clean=True, lexicon=lexicon(name)).steps == steps == len(ladder) - 1
        )
        assert all(word in lexicon(name) and word not in ENGLISH.offensive for word in ladder)
        assert all(word in lexicon("common") and is_base(word, ENGLISH) for word in (start, end))
        assert length == 6 or letters_apart(start, end) == min(length, steps)


def test_the_possible_steps_are_exact():
    supply = candidates(lexicon("cvc"), 3)
    paths = networkx.all_pairs_shortest_path_length(oracle.network(lexicon("cvc")))
    steps = {n for a, far in paths if a in supply.ends for b, n in far.items() if b in supply.ends}
    assert set(supply.starts) == steps & set(STEPS)


@pytest.mark.parametrize(
    ("length", "steps", "advice"), [(4, 3, "Choose 3 letters"), (3, 10, r"take 2 to \d steps")]
)
def test_an_impossible_request_says_what_is_possible(length, steps, advice):
    with pytest.raises(ValueError, match=advice):
        new_puzzle(PuzzleSpec(length, steps, lexicon("cvc")), Random(0))


def test_no_pair_comes_twice():
    ladders = islice(candidates(lexicon("cvc"), 3).ladders(3, Random(0)), 30)
    assert len({frozenset((ladder[0], ladder[-1])) for ladder in ladders}) == 30


@pytest.mark.parametrize("moves", [CLASSIC, Moves(resize=True), Moves(anagram=True), EVERY_MOVE])
def test_ladders_among_some_words_are_shortest_there_and_make_a_move(moves):
    ladders = list(islice(ladders_among(lexicon("easy"), moves, 4, 4, Random(0)), 10))
    assert len({frozenset((ladder[0], ladder[-1])) for ladder in ladders}) == 10
    for ladder in ladders:
        found = solve(ladder[0], ladder[-1], moves=moves.names, lexicon=lexicon("easy"))
        assert found.steps == 4
        assert ladder in set(found.ladders())
        assert any(moves_of(ladder)) == any(moves)


def test_too_few_words_give_no_ladders():
    assert not list(ladders_among(lexicon("cvc"), CLASSIC, 4, 3, Random(0)))
