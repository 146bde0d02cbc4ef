"""Clue ladders: the daily and its archive, a setter's own, its paper, and the setter's page."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from laddersite.clues.board import ClueLadderPage, read_result
from laddersite.clues.forms import PuzzleDraft, SetterForm, fields_of
from laddersite.clues.puzzle_link import pack_puzzle, unpack_puzzle
from laddersite.clues.setter import SetterPage, checks
from laddersite.core.calendar import read_date, read_month, until_midnight
from laddersite.core.errors import refusal
from laddersite.core.forms import FormState
from laddersite.core.links import Params, link, origin, url
from laddersite.core.params import is_on, read_params
from laddersite.core.responses import SeeOther, require_safe_or_post, show
from laddersite.core.saved_games import game_key
from laddersite.core.wording import gettext, worded
from solver.errors import InputError
from solver.puzzles.daily import daily_clue_ladder


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    """The server's day. The script fetches the visitor's own, if that is another."""
    now = timezone.now()
    return until_midnight(show_daily(request, now.date(), "clues/today.html"), now)


@require_safe
def dated(request: HttpRequest, day: str) -> HttpResponse:
    return show_daily(request, read_date(day), "clues/daily.html")


def show_daily(request: HttpRequest, day: date, template: str) -> HttpResponse:
    params = read_params(request)
    page = daily_page(request, params, day)
    return show(request, template, page, is_embedded=is_on(params, "embed"))


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    now, params = timezone.now(), read_params(request)
    month = read_month(params, now.date())
    return until_midnight(show(request, "clues/archive.html", month), now)


@require_safe
def own(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    try:
        page = own_page(request, params)
    except InputError as error:
        return damaged(request, error)
    again = {name: params.get(name, "") for name in ("puzzle", "beat")}
    return show(request, "clues/own.html", page, again=again, is_embedded=is_on(params, "embed"))


@require_safe
def paper(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    try:
        if day := params.get("day"):
            page = daily_page(request, params, read_date(day))
        else:
            page = own_page(request, params)
    except InputError as error:
        return damaged(request, error)
    again = {name: params.get(name, "") for name in ("puzzle", "day", "key")}
    template = "clues/key.html" if is_on(params, "key") else "clues/print.html"
    return show(request, template, page, again=again)


@require_safe_or_post
def make(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    if "puzzle" in params:
        return made(request, params)
    form = SetterForm(params)
    language = form.lexicon.language
    if not params.keys() & {"ladder", "start", "end"}:
        page = SetterPage(origin(request), FormState(form.typed), language, PuzzleDraft())
        return show(request, "clues/make.html", page)
    state, draft = form.state(), form.draft
    if draft.packed and not draft.left_out:
        return SeeOther(link(url("clues:make"), puzzle=draft.packed))
    found = checks(draft.words, form.lexicon) if draft.words else None
    page = SetterPage(origin(request), state, language, draft, found)
    return show(request, "clues/make.html", page, again=form.typed | draft.clues)


def made(request: HttpRequest, params: Params) -> HttpResponse:
    """The setter's page for a finished puzzle, which can be kept and edited."""
    try:
        puzzle = own_page(request, params)
    except InputError as error:
        return damaged(request, error)
    ladder = puzzle.ladder
    form = SetterForm(fields_of(ladder))
    draft, found = PuzzleDraft(ladder.words, form.draft.clues), checks(ladder.words, form.lexicon)
    page = SetterPage(puzzle.origin, FormState(form.typed), ladder.language, draft, found, puzzle)
    return show(request, "clues/make.html", page, again={"puzzle": params["puzzle"]})


def daily_page(request: HttpRequest, params: Params, day: date) -> ClueLadderPage:
    return ClueLadderPage(
        ladder=daily_clue_ladder(day),
        origin=origin(request),
        url=url("clues:day", day),
        print_url=link(url("clues:print"), day=day),
        to_beat=read_result(params),
        day=day,
    )


def own_page(request: HttpRequest, params: Params) -> ClueLadderPage:
    ladder = unpack_puzzle(params.get("puzzle", ""))
    packed = pack_puzzle(ladder)
    return ClueLadderPage(
        ladder=ladder,
        origin=origin(request),
        url=link(url("clues:own"), puzzle=packed),
        print_url=link(url("clues:print"), puzzle=packed),
        to_beat=read_result(params),
        key=game_key("clues", *ladder.words, *ladder.clues, ladder.ends_clue),
    )


def damaged(request: HttpRequest, error: InputError) -> HttpResponse:
    return refusal(request, 400, gettext("We can’t show that puzzle"), worded(error))
