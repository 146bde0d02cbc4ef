"""Other right answers to a worksheet's ladder, for its key."""

from collections.abc import Iterator
from itertools import chain

from solver.lexicons import BuiltIn, larger_lists
from solver.search.graphs import Graph
from solver.search.solution import graph_of
from solver.steps import EVERY_MOVE, step
from solver.words import Ladder
from solver.worksheets.sheet import Sheet, SheetLadder

MAX_OTHERS = 2
MAX_DIFFERENT = 3  # Rungs in a row that another answer may differ in.


def answer_key(sheet: Sheet, marked: bool) -> list[list[Ladder]]:
    """For each ladder, a few others that fill its boxes, in no rarer words than the sheet's."""
    larger = [each for each in larger_lists(sheet.lexicon) if not each.has_rare_words]
    return [
        other_answers(ladder, [sheet.lexicon, *larger], marked)
        if not ladder.is_foreign and EVERY_MOVE.is_ladder(ladder.plain)
        else []
        for ladder in sheet.ladders
    ]


def other_answers(ladder: SheetLadder, lists: list[BuiltIn], marked: bool) -> list[Ladder]:
    """The other answers from the smallest list that has any."""
    others: list[Ladder] = []
    words = ladder.words
    for lexicon in lists:
        respelled = {word for word in words if lexicon.usual(word) != word}
        graph = graph_of(lexicon, ladder.moves, words[0], respelled)
        spans = (
            detours(ladder, words[:first], first + width, graph, marked)
            for width in range(1, MAX_DIFFERENT + 1)
            for first in range(1, len(words) - width)
        )
        for other in chain.from_iterable(spans):
            if lexicon.offensive.isdisjoint(set(other) - set(words)):
                others.append(other)
            if len(others) == MAX_OTHERS:
                break
        if others:
            break
    return others


def detours(
    ladder: SheetLadder, begun: Ladder, stop: int, graph: Graph, marked: bool
) -> Iterator[Ladder]:
    """The ladders that go on from `begun` by new words, and join this one again at `stop`."""
    at, plain, printed = len(begun), ladder.language.plain, ladder.plain
    if at == stop:
        if is_like_printed_step(plain(begun[-1]), printed[at], printed, at, marked):
            yield begun + ladder.words[at:]
        return
    near = graph.around([begun[-1]])
    if at + 1 == stop:
        near &= graph.around([ladder.words[stop]])
    for word in sorted(near):
        is_new = plain(word) not in printed and word not in begun
        if is_new and is_like_printed_step(plain(begun[-1]), plain(word), printed, at, marked):
            yield from detours(ladder, (*begun, word), stop, graph, marked)


def is_like_printed_step(before: str, word: str, ladder: Ladder, at: int, marked: bool) -> bool:
    """Whether a step does what the sheet's rung `at` says, in the box that it marks."""
    other, printed = step(before, word), step(ladder[at - 1], ladder[at])
    if not (other and printed and other.kind is printed.kind):
        return False
    return not marked or at == len(ladder) - 1 or other.marked == printed.marked
