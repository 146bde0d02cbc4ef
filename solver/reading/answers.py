"""A ladder written as a quiz, where only brackets or capitals tell each word from its clue."""

import re
from itertools import pairwise

from solver.reading.entries import unmarked, words_in
from solver.reading.headings import is_section
from solver.reading.lines import most
from solver.reading.rungs import is_ladder, is_near
from solver.reading.vocabulary import known

ENDS = known("starts", "ends")
WORD, CLUE = r"(?P<word>[^\W\d_]{2,20}+)", r"(?P<clue>[^\t|→]{1,200})"
BRACKETED = (re.compile(rf"{CLUE}\({WORD}\)\.?"), re.compile(rf"\({WORD}\){CLUE}"))
IN_CAPITALS = re.compile(rf"{CLUE}[ _]\[?{WORD}\]?")


def with_answers_first(text: str) -> str:
    """Each line of "A pet (CAT)" as "CAT [A pet]", if it is those words that make the steps."""
    lines = text.split("\n")
    found = {at: parts for at, line in enumerate(lines) if (parts := word_and_clue(line))}
    steps = list(pairwise((word.lower(), words_in(clue)) for word, clue in found.values()))
    are_steps = most(is_near(a, b) for (a, _), (b, _) in steps)
    are_clues_rungs = most(
        a and b and (is_ladder(a) and is_ladder(b) if a[1:] else is_ladder(a + b))
        for (_, a), (_, b) in steps
    )
    for at, (word, clue) in found.items() if are_steps and not are_clues_rungs else ():
        if clue:
            is_label = clue.lower() in ENDS or is_section(clue)
            lines[at] = word if is_label else f"{word} [{clue}]"
    return "\n".join(lines)


def word_and_clue(line: str) -> tuple[str, str] | None:
    """A line's word and its clue, which is "" if the word stands alone."""
    if (line := unmarked(line.strip())).isalpha():
        return line, ""
    found = BRACKETED[0].fullmatch(line) or BRACKETED[1].fullmatch(line)
    if not found and (last := IN_CAPITALS.fullmatch(line)) and last["word"].isupper():
        before = re.findall(r"\w+", last["clue"].replace("_", " "))
        found = last if before and not before[-1].isupper() else None
    return (found["word"], re.sub(r"^\W* |[-–—=>:_ ]+$", "", found["clue"])) if found else None
