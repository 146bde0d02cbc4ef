"""The puzzle page, for /play/ and /daily/ alike."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from laddersite import series
from laddersite.forms.base import LIST_LABELS
from laddersite.forms.question import Question
from laddersite.links import Params, fits, is_on, link, no_hints, origin
from laddersite.markup.tiles import blanks, tiles
from solver.featured import plainest
from solver.generate import LENGTHS, STEPS
from solver.hints import hints
from solver.lexicons import larger_lists
from solver.puzzles import MAX_RUNGS, Attempt, Puzzle
from solver.words import split_ladder

MAX_GUESS = 600  # The guess box's maxlength: a pasted ladder of 50 ten-letter words.
MOST_BLANKS = 5


def respond(
    request: HttpRequest,
    question: Question,
    params: Params,
    path: str,
    puzzle_params: Params,
    day: date | None = None,
) -> HttpResponse:
    """The puzzle at `path` and `puzzle_params`, after the request's rungs and guess."""
    puzzle = Puzzle(question.solve(clean=True))
    base = {**puzzle_params, "hints": no_hints(params)}
    page = {"question": question, "state": base, "origin": origin(request), "day": day}
    if not puzzle.par.steps or puzzle.par.steps > MAX_RUNGS:
        answers = map(puzzle.par.on, larger_lists(question.lexicon))
        larger = next((found.lexicon.name for found in answers if found.steps), "")
        return render(request, "no_puzzle.html", page | {"par": puzzle.par, "larger": larger})

    guesses = read_rungs(params, "guess")
    attempt = puzzle.attempt(read_rungs(params, "rungs"), guesses)
    state = base | {"next": series.kept(base, params), "rungs": ",".join(attempt.ladder[1:])}
    if guesses and not attempt.fault and fits(link(path, state)):
        return redirect(link(path, state))
    fault = attempt.fault or ("Enter a word." if "guess" in params and not guesses else "")
    url, plain_url = link(path, base), link(path, base, hints="0")
    page |= {
        "path": path,
        "state": state,
        "url": url if fits(plain_url) else "",
        "plain_url": plain_url,
        "par": puzzle.par.steps,
        "list_label": LIST_LABELS.get(question.lexicon.name, "A list of its own"),
        "attempt": attempt,
        "steps": len(attempt.ladder) - 1,
        "undone": ",".join(attempt.ladder[1 : -2 if attempt.solved else -1]),
        "problems": {"guess": [fault]} if fault and not attempt.solved else {},
        "next_url": series.next_url(state),
        "another": link("/play/new", alike(question, puzzle.par.steps), hints=base["hints"]),
    }
    if attempt.solved:
        return render(request, "play.html", page | finish(puzzle, attempt))
    return render(request, "play.html", page | progress(question, puzzle, attempt, params, state))


def read_rungs(params: Params, name: str) -> list[str]:
    """The words of a parameter, cut off a little past the most that a ladder can have."""
    return split_ladder(params.get(name, "")[: MAX_RUNGS * 100])[: MAX_RUNGS + 3]


def progress(
    question: Question, puzzle: Puzzle, attempt: Attempt, params: Params, state: Params
) -> dict[str, Any]:
    ladder, par = attempt.ladder, puzzle.par
    way_on = puzzle.way_on(ladder)
    has_help = not state["hints"]
    asked = params.get("hint", "")
    level = int(asked) if has_help and way_on and asked in ("1", "2", "3", "4") else 0
    to_come = min(len(par.levels) - len(ladder) - 2, MOST_BLANKS)
    # A guess is sent in the link, where each letter may take twelve bytes.
    guess_fits = fits(link("/play/", state) + "x" * MAX_GUESS * (3 if par.start.isascii() else 9))
    return {
        "method": "get" if guess_fits or not state.get("words") else "post",
        "max_guess": MAX_GUESS,
        "blanks": [blanks(len(par.end), "Empty rung")] * to_come,
        "goal": tiles(par.end),
        "is_dead_end": not way_on,
        "has_help": has_help,
        "hints": hints(puzzle, ladder, way_on, question.is_english)[:level] if level else [],
        "next_hint": level + 1 if way_on and level < 4 else 0,
        "solution": plainest(par) if has_help and is_on(params, "reveal") else (),
    }


def finish(puzzle: Puzzle, attempt: Attempt) -> dict[str, Any]:
    ladder = attempt.ladder
    over = len(ladder) - len(puzzle.par.levels)
    detour = puzzle.first_detour(ladder)
    on_course = len(ladder) - 1 if detour is None else detour - 1
    return {
        "verdict": f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "right on par",
        "detour": ladder[detour] if detour else "",
        "squares": "🟩" * on_course + "🟨" * (len(ladder) - 1 - on_course),
    }


def alike(question: Question, par: int) -> Params:
    """What to ask for in a new puzzle like this one, where the generator is sure to have one."""
    name, length = question.lexicon.name, len(question.start)
    if name and length in LENGTHS[:3] and par in STEPS[:4]:
        return {"length": str(length), "steps": str(par), "list": name}
    return {}
