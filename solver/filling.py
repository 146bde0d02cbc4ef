"""A worksheet's ladders from a teacher's own lines: pairs to solve, or whole ladders to check."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field
from itertools import pairwise

from solver.featured import plainest, rare_rungs
from solver.generate import unclued
from solver.lexicons import BuiltIn, is_offensive, larger_lists, lexicon
from solver.lines import Line, line_words
from solver.sheets import MAX_LADDERS, MAX_STEPS
from solver.solution import solve
from solver.words import Ladder, quoted, step_fault, tidy

NOT_FOR_CLASS = "It has a word that isn’t used on worksheets here."


@dataclass
class Filling:
    """The ladders that could be made, and a sentence for each thing that could not."""

    ladders: list[Ladder] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def from_lines(lines: Iterable[Line], make: Callable[[list[str]], Ladder]) -> Filling:
    """A ladder from the words of each line. A bad line is named, and the rest are kept."""
    filling = Filling()
    for number, line in lines:
        if not (texts := line_words(line)):
            continue
        if MAX_LADDERS in (len(filling.ladders), len(filling.faults)):
            filling.faults.append(
                f"Lines from {number} on were left out: a sheet holds {MAX_LADDERS} ladders."
            )
            break
        try:
            filling.ladders.append(make(texts))
        except ValueError as error:
            shown = "" if str(error) == NOT_FOR_CLASS else f", {quoted(line.strip())}"
            filling.faults.append(f"Line {number}{shown}: {error}")
    return filling


def from_pairs(lines: Iterable[Line], words: BuiltIn, clued: bool) -> Filling:
    pairs = list(lines)
    printed = {tidy(text) for _, line in pairs for text in line_words(line)}
    return from_lines(pairs, lambda texts: solved_pair(texts, words, clued, printed))


def solved_pair(texts: list[str], words: BuiltIn, clued: bool, printed: Set[str]) -> Ladder:
    """The plainest shortest ladder between two words; if it can be, with no `printed` answer."""
    if len(texts) != 2:
        raise ValueError("Enter two words, the start and the end.")
    start, end = read_for_class(texts)
    found = solve(start, end, clean=True, lexicon=words)
    if not found.count:
        larger = [other.name for other in larger_lists(words) if found.on(other).count]
        advice = f"Choose the {larger[0]} list, which has one." if larger else "Try another pair."
        if strange := [word for word in (start, end) if word not in lexicon("all")]:
            advice = f"Check the spelling of {quoted(strange[0])}."
        raise ValueError(f"The {words.name} list has no ladder between them. {advice}")
    if clued:
        found = found.blocking(found.blocked | unclued(words, len(start)))
        if not found.count:
            raise ValueError("No ladder between them has a clue for each rung. Turn clues off.")
    plain = plainest(found)
    discreet = plainest(found.blocking(found.blocked | printed))
    is_rarer = rare_rungs(found, discreet) > rare_rungs(found, plain)
    return sized(discreet if len(discreet) == len(plain) and not is_rarer else plain)


def checked_ladder(texts: list[str]) -> Ladder:
    """A whole ladder as the teacher wrote it. It need not be a shortest one."""
    ladder = sized(read_for_class(texts[: MAX_STEPS + 2]))
    for before, after in pairwise(ladder):
        if fault := step_fault(before, after):
            raise ValueError(fault)
    for word in ladder[1:]:
        if ladder.count(word) > 1:
            raise ValueError(f"{quoted(word)} is there twice. Use each word once.")
        if word != ladder[-1] and word not in lexicon("all"):
            raise ValueError(f"{quoted(word)} is not a word in our list. Check the spelling.")
    return ladder


def read_for_class(texts: list[str]) -> Ladder:
    words = tuple(map(lexicon("all").read, texts))
    if any(map(is_offensive, words)):
        raise ValueError(NOT_FOR_CLASS)
    return words


def sized(ladder: Ladder) -> Ladder:
    if len(ladder) < 3:
        raise ValueError("That leaves no rung to fill in. A ladder here needs 2 steps or more.")
    if len(ladder) > MAX_STEPS + 1:
        raise ValueError(f"That takes over {MAX_STEPS} steps, which will not fit on a page.")
    return ladder
