"""A worksheet's answer key: a line for each rung, so that a week fits on one page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from laddersite.core import sheet_text
from laddersite.core.sheet_text import Prompt
from laddersite.core.wording import gettext
from laddersite.teach.handout import Handout
from solver.languages import Language
from solver.words import Ladder
from solver.worksheets.answer_key import answer_key
from solver.worksheets.sheet import Supports


class SolvedLadder(NamedTuple):
    title: str
    prompts: list[Prompt]
    others: list[str]  # A line for each other right answer.


@dataclass(frozen=True, slots=True)
class KeyPage:
    handout: Handout
    heading: str
    remark: str  # On the other answers, if there are any.
    ladders: list[SolvedLadder]
    left_off: Sequence[str]  # A sentence on each pair that gave no ladder.


def key_page(handout: Handout, left_off: Sequence[str]) -> KeyPage:
    """The key, in the sheet's language."""
    sheet, supports = handout.sheet, handout.supports
    key = answer_key(sheet, supports.mark)
    with sheet_text.in_language_of(sheet):
        ladders = [
            SolvedLadder(
                ladder.title,
                sheet_text.prompts(sheet, ladder, supports),
                answer_lines(others, sheet.language),
            )
            for ladder, others in zip(sheet.ladders, key, strict=True)
        ]
        heading = gettext("%(title)s: answer key", title=handout.title)
        return KeyPage(handout, heading, remark(supports) if any(key) else "", ladders, left_off)


def remark(supports: Supports) -> str:
    if supports.clues or supports.pictures:
        return gettext("The other answers below fit the boxes, but not always the clues.")
    if supports.bank:
        return gettext("The other answers below fit the boxes, but not the word bank.")
    return gettext("Other words that fit the boxes are right too. Some are shown below.")


def answer_lines(ladders: list[Ladder], language: Language) -> list[str]:
    lines = (sheet_text.as_printed(", ".join(ladder), language) for ladder in ladders)
    # Translators: On an answer key, before another right answer.
    return [gettext("Or: %(words)s", words=line) for line in lines]
