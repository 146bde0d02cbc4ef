"""/present/: a ladder on a projector, revealed a rung at a time."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from laddersite.board import read_rungs
from laddersite.forms.question import QuestionForm
from laddersite.forms.sheet import LookForm
from laddersite.limits import MAX_DRAWN
from laddersite.links import Params, read_params
from laddersite.markup.tiles import blanks, rungs, tiles
from laddersite.views.errors import refusal
from solver.puzzles import Puzzle
from solver.sheets import pack, unpack
from solver.words import Ladder


class Showing(NamedTuple):
    ladder: Ladder
    state: Params  # The parameters that show it again.
    following: int | None = None  # The number of the worksheet's next ladder.


@require_http_methods(["GET", "HEAD", "POST"])
def present(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    try:
        ladder, state, following = (from_sheet if "sheet" in params else from_question)(params)
    except ValueError as error:
        return refusal(request, 400, "We can’t show that ladder", str(error))
    asked, last = params.get("shown", ""), len(ladder) - 1
    shown = min(int(asked), last) if asked.isdecimal() and len(asked) < 4 else 0
    context = {
        "start": ladder[0],
        "end": ladder[-1],
        "state": state,
        "rungs": rungs(ladder),
        "blank": blanks(len(ladder[0]), "Hidden rung"),
        "shown": shown,
        "steps": last,
        "following": following,
        "previous": max(shown - 1, 0),
        "goal": tiles(ladder[-1]),
    }
    return render(request, "present.html", context)


def from_sheet(params: Params) -> Showing:
    """One ladder of a worksheet, whose link the class cannot read off the screen."""
    sheet, form = unpack(params["sheet"]), LookForm(params)
    form.check()
    number = params.get("ladder") or "1"
    ladders = {str(each): ladder for each, ladder in enumerate(sheet.ladders, 1)}
    if number not in ladders:
        raise ValueError(f"This worksheet’s ladders are numbered 1 to {len(ladders)}.")
    state = {"sheet": pack(sheet), **form.look(), "ladder": number}
    return Showing(ladders[number], state, int(number) + 1 if int(number) < len(ladders) else None)


def from_question(params: Params) -> Showing:
    """The given rungs, and the best way on from them."""
    form = QuestionForm({**params, "page": ""})
    form.check()
    puzzle = Puzzle(form.question.solve(clean=True))
    attempt = puzzle.attempt(read_rungs(params, "rungs"))
    rest = attempt.ladder[-1:] if attempt.solved else puzzle.way_on(attempt.ladder)
    if attempt.fault or not rest:
        raise ValueError(attempt.fault or "No ladder joins these words. Try another pair.")
    ladder = attempt.ladder[:-1] + rest
    if len(ladder) > MAX_DRAWN + 1:
        raise ValueError(f"The projector view shows {MAX_DRAWN} steps at most.")
    return Showing(ladder, form.question.params() | {"rungs": ",".join(attempt.ladder[1:])})
