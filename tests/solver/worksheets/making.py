"""Making and reading sheets in few words."""

from itertools import pairwise
from random import Random

from solver.languages import OTHER
from solver.lexicons import lexicon
from solver.steps import Moves
from solver.worksheets.maker import SheetRequest, make_draft
from solver.worksheets.recipe import Recipe
from solver.worksheets.sheet import Sheet, SheetLadder

RESIZE = Moves.named("resize")


def made(way, text="", count=6, seed=0, words="easy", foreign=False, **recipe):
    request = SheetRequest(way, text, "", count, Recipe(**recipe), lexicon(words), True, foreign)
    return make_draft(request, Random(seed))


def sheet_of(*ladders, words="easy", clues=None, foreign=(), **rest):
    """`foreign` has those of the ladders that are in a language that we lack."""

    def ladder(text):
        own = {word: clue for word, clue in (clues or {}).items() if word in text.split()}
        language = OTHER if text in foreign else lexicon(words).language
        return SheetLadder(tuple(text.split()), language, clues=own)

    return Sheet(tuple(map(ladder, ladders)), lexicon(words), **rest)


def spelled(sheet):
    return [" ".join(ladder.words) for ladder in sheet.ladders]


def rungs_of(sheet):
    return [ladder.words for ladder in sheet.ladders]


def shared_runs(sheet):
    """Two words in a row, either way round, that the sheet has twice."""
    runs = [frozenset(run) for ladder in rungs_of(sheet) for run in pairwise(ladder)]
    return {run for run in runs if runs.count(run) > 1}
