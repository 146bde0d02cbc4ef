"""/present/: a ladder on a projector, revealed a rung at a time."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from laddersite.board import read_rungs
from laddersite.forms.question import QuestionForm
from laddersite.limits import MAX_DRAWN
from laddersite.links import read_params
from laddersite.markup.tiles import blanks, rungs, tiles
from laddersite.views.errors import refusal
from solver.puzzles import Puzzle


@require_http_methods(["GET", "HEAD", "POST"])
def present(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    form = QuestionForm(params | {"page": ""})
    if not form.is_valid():
        return cannot(request, " ".join(texts[0] for texts in form.problems().values()))
    puzzle = Puzzle(form.question.solve(clean=True))
    attempt = puzzle.attempt(read_rungs(params, "rungs"))
    rest = attempt.ladder[-1:] if attempt.solved else puzzle.way_on(attempt.ladder)
    if attempt.fault or not rest:
        return cannot(request, attempt.fault or "No ladder joins these words. Try another pair.")
    ladder = attempt.ladder[:-1] + rest
    if len(ladder) > MAX_DRAWN + 1:
        return cannot(request, f"The projector view shows {MAX_DRAWN} steps at most.")
    asked, last = params.get("shown", ""), len(ladder) - 1
    shown = min(int(asked), last) if asked.isdecimal() and len(asked) < 4 else 0
    context = {
        "question": form.question,
        "state": form.question.params() | {"rungs": ",".join(attempt.ladder[1:])},
        "rungs": rungs(ladder),
        "blank": blanks(len(ladder[0]), "Hidden rung"),
        "shown": shown,
        "previous": max(shown - 1, 0),
        "goal": tiles(ladder[-1]),
    }
    return render(request, "present.html", context)


def cannot(request: HttpRequest, reason: str) -> HttpResponse:
    return refusal(request, 400, "We can’t show that ladder", reason)
