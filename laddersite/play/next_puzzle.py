"""Where a finished puzzle leads."""

from collections.abc import Sequence
from typing import NamedTuple

from laddersite.core.links import Params, link, question_params, url
from laddersite.core.wording import gettext
from laddersite.play.edition import Edition
from solver.lexicons import LISTS, BuiltIn
from solver.puzzles.collection import around
from solver.puzzles.game import ParGame
from solver.puzzles.generate import LENGTHS, STEPS
from solver.search.question import Question


class NextPuzzle(NamedTuple):
    label: str
    url: str
    # The names and links of a collection's other puzzles. A script picks the first unsolved.
    others: Sequence[tuple[str, str]] = ()


def next_puzzle(played: ParGame, params: Params) -> NextPuzzle:
    """The next puzzle of the same kind."""
    question, hints, path = played.question, params["hints"], url("play:puzzle")
    if first := first_of_series(params["next"]):
        return NextPuzzle(gettext("Next ladder"), link(path, first, hints=hints))
    if theme := params.get("theme"):
        return next_in_collection(question, theme, hints)
    if not isinstance(question.lexicon, BuiltIn):
        return NextPuzzle(gettext("Choose a puzzle"), path)
    alike = {
        "length": str(clamped(len(question.start), LENGTHS)),
        "steps": str(clamped(played.par, STEPS)),
        "level": played.level.value,
        "list": question.lexicon.name,
        "moves": question.moves.text,
    }
    return NextPuzzle(gettext("New puzzle"), link(url("play:new"), alike, near=1, hints=hints))


def next_in_collection(question: Question, theme: str, hints: str) -> NextPuzzle:
    earlier, later = around(theme, question)
    others = [
        (
            f"{theme}/{each.start}-{each.end}",
            link(url("play:puzzle"), question_params(each), theme=theme, hints=hints),
        )
        for each in [*later, *earlier]
    ]
    if later:
        return NextPuzzle(gettext("Next puzzle"), others[0][1], others)
    href = Edition(question.lexicon.language).link("play:collection", theme)
    return NextPuzzle(gettext("Back to the collection"), href, others)


def first_of_series(series: str) -> Params:
    """The parameters of the first puzzle in `next`, each of which is start-end-list-extra-extra.

    >>> first_of_series("sol-mar-es-easy-sal,pig-hen-easy")
    {'start': 'sol', 'end': 'mar', 'list': 'es-easy', 'extra': 'sal', 'next': 'pig-hen-easy'}
    """
    first, _, later = series.partition(",")
    if first.count("-") < 2:
        return {}
    start, end, name, *extra = first.split("-")
    if extra and f"{name}-{extra[0]}" in LISTS:
        name += f"-{extra.pop(0)}"
    return {"start": start, "end": end, "list": name, "extra": ",".join(extra), "next": later}


def clamped(number: int, limits: range) -> int:
    return min(max(number, limits[0]), limits[-1])
