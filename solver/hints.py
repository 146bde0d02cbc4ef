"""Hints for a player who is stuck."""

from solver.meanings import clue
from solver.puzzles import Puzzle
from solver.words import Ladder, changed_position, counted, quoted


def hints(puzzle: Puzzle, ladder: Ladder, way_on: Ladder, is_english: bool) -> list[str]:
    """The four hints, from a nudge to the word itself."""
    here, word = way_on[:2]
    position = changed_position(here, word)
    letter = word[position]
    if is_english and clue(word):
        nudge = f"Clue: {clue(word)}."
    elif letter.isascii():
        half = "first" if letter < "n" else "second"
        nudge = f"The new letter is in the {half} half of the alphabet."
    else:
        nudge = f"The new letter comes {'before' if word < here else 'after'} the old one."
    return [
        steps_left(puzzle, ladder, way_on),
        f"Change letter {position + 1}, the {here[position].upper()}.",
        nudge,
        f"Try {quoted(word)}.",
    ]


def steps_left(puzzle: Puzzle, ladder: Ladder, way_on: Ladder) -> str:
    """How far the way on is, and whether the player could do better."""
    hint = f"From {quoted(way_on[0])} you can finish in {counted(len(way_on) - 1, 'step')}"
    if len(puzzle.onward(ladder, puzzle.judge).levels) < len(way_on):
        hint += ", or fewer with harder words"
    if len(ladder) > 1 and len(puzzle.way_on(ladder[:-1])) <= len(way_on):
        hint += ". Undo would give a shorter ladder"
    return f"{hint}."
