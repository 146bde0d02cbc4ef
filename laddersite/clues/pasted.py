"""The ladder that a setter has typed or pasted."""

import re
from typing import NamedTuple

from laddersite.lists.wording import left_out_sentence
from solver.errors import InputError
from solver.reading.ladders import read_ladders
from solver.reading.vocabulary import one_of
from solver.steps import CLASSIC

MAX_LADDER = 4_000  # Characters in the box.
# "Ends: Two kinds of weather". But "ENDS - finishes" is a rung and its clue.
ENDS_LINE = re.compile(rf"(?m)^[^\w\n]*+(?!ENDS *[-–—]){one_of('both_ends')} *+[-–—:=\t](.*\w.*)")
RUNG = re.compile(r"(?:\d+[.)]? ?)?([^\W\d_]+)(?:(?: ?[:=\t\u2013\u2014]| -)\s*(.*))?")
FEWEST_LINES = 4


class PastedLadder(NamedTuple):
    words: list[str]
    clues: list[str]  # One for each middle word, and then one for the ends. Any may be "".
    left_out: list[str]  # A sentence on each text that was skipped.


def read_pasted(text: str) -> PastedLadder:
    """The words and clues in the box, or an InputError if it is too long."""
    if len(text) > MAX_LADDER:
        raise InputError("Enter one ladder, of up to %(most)s characters.", most=MAX_LADDER)
    ends = ENDS_LINE.search(text)
    text = text.replace(ends[0], "", 1) if ends else text
    rungs, left_out = clued_lines(text), []
    if not rungs:
        found = read_ladders(text)
        # Blank lines may have cut one ladder into several.
        rungs = [rung for ladder in found.ladders for rung in ladder.rungs]
        left_out = [*map(left_out_sentence, found.left_out.named)]
    clues = [clue for _, clue in rungs]
    ends_clue = joint_clue(*clues[:1], *clues[-1:], ends[1].strip() if ends else "")
    return PastedLadder([word for word, _ in rungs], [*clues[1:-1], ends_clue], left_out)


def clued_lines(text: str) -> list[tuple[str, str]]:
    """Each word with its clue, if every line is a word and then its clue; otherwise nothing.

    This is the form that the page asks for. Its clues are kept exactly as typed, which the reader
    of all other forms does not promise.

    >>> clued_lines("1. COLD: Brr\\ncord - Rope(s), say\\ncard\\nward")
    [('cold', 'Brr'), ('cord', 'Rope(s), say'), ('card', ''), ('ward', '')]
    """
    lines = [re.sub(" +", " ", line.strip()) for line in text.splitlines() if line.strip()]
    rungs = [(it[1].lower(), it[2] or "") for it in map(RUNG.fullmatch, lines) if it]
    is_whole = len(rungs) == len(lines) >= FEWEST_LINES
    # A first word that leads nowhere is a heading, or a clue that comes before its word.
    return rungs if is_whole and CLASSIC.joins(rungs[0][0], rungs[1][0]) else []


def joint_clue(*clues: str) -> str:
    """One clue for the ends, from all that were given for them.

    >>> joint_clue("Brr", "", "Snug", "Brr")
    'Brr / Snug'
    """
    return " / ".join(dict.fromkeys(filter(None, clues)))
