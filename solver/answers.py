"""Other right answers to a worksheet's ladder, for its key."""

from collections.abc import Iterator
from itertools import islice, pairwise

from solver.lexicons import BuiltIn, larger_lists, offensive
from solver.search import levels_from
from solver.words import Ladder, changed_position

MAX_TRIES = 5_000


def other_answers(ladder: Ladder, words: BuiltIn, marked: bool, most: int = 2) -> list[Ladder]:
    """A few other ladders that fill the same boxes, from the smallest list that has any."""
    for each in (words, *larger_lists(words)):
        if others := list(islice(filter(ladder.__ne__, fitting(ladder, each, marked)), most)):
            return others
    return []


def fitting(ladder: Ladder, words: BuiltIn, marked: bool) -> Iterator[Ladder]:
    """Ladders with the same ends and steps, shortest or not; if `marked`, changing the same boxes.

    Only a ladder far longer than the shortest can use up MAX_TRIES, and it has others in plenty.
    """
    length, steps = len(ladder[0]), len(ladder) - 1
    graph = words.graph(length, set(ladder) - words.of_length(length))
    levels = islice(levels_from(graph, ladder[-1], offensive(length)), steps)
    left = {word: number for number, level in enumerate(levels) for word in level}
    boxes = [changed_position(*step) for step in pairwise(ladder)]
    stack = [ladder[:1]]
    for _ in range(MAX_TRIES):
        if not stack:
            return
        begun = stack.pop()
        last, to_go = begun[-1], steps + 1 - len(begun)
        if not to_go:
            yield begun
            continue
        box = boxes[len(begun) - 1] if marked and to_go > 1 else None  # The end is printed.
        stack += (
            (*begun, word)
            for word in reversed(graph.among(last, left))
            if left[word] < to_go
            and word not in begun
            and (word != ladder[-1] or to_go == 1)
            and (box is None or word[box] != last[box])
        )
