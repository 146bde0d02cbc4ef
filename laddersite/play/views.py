"""Puzzles: one from its link, a new one, a worksheet's ladder, the daily and its archive."""

from collections.abc import Mapping
from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from laddersite.core.calendar import read_date, read_month, until_midnight
from laddersite.core.errors import pupils_refusal
from laddersite.core.links import Params, State, link, origin, question_params, url
from laddersite.core.params import is_on, no_hints, read_params
from laddersite.core.responses import require_safe_or_post, show
from laddersite.core.sheet_link import pack_sheet, unpack_sheet
from laddersite.core.sheet_look import LookForm
from laddersite.core.sheet_text import in_language_of, prompts
from laddersite.core.wording import gettext, worded
from laddersite.play.board import Address
from laddersite.play.edition import read_edition
from laddersite.play.forms import (
    NewPuzzleForm,
    PuzzleForm,
    has_spoilers,
    read_turn,
    without_spoilers,
)
from laddersite.play.pages import ArchivePage, choose_page, collection_page, store_labels
from laddersite.play.puzzle import NoPuzzlePage, PuzzlePage, puzzle_page
from laddersite.play.set_ladder import SetLadderPage, set_ladder, set_ladder_page
from solver.errors import InputError
from solver.languages import Size
from solver.lexicons import BuiltIn
from solver.puzzles import game
from solver.puzzles.daily import daily_question
from solver.puzzles.new_puzzle import new_puzzle


@require_safe_or_post
def play(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    if "sheet" in params:
        return from_sheet(request, params)
    edition = read_edition(params)
    theme = params["theme"] if params.get("theme") in edition.language.themes else ""
    if "start" in params and "end" in params:
        return from_pair(request, params, theme)
    return collection(request, theme) if theme else choose(request, params, {})


@require_safe_or_post
def collection(request: HttpRequest, theme: str) -> HttpResponse:
    edition = read_edition(read_params(request))
    if theme not in edition.language.themes:
        raise Http404
    again = {"theme": theme, "list": edition.language.lists[Size.EASY]}
    return show(request, "play/collection.html", collection_page(edition, theme), again=again)


@require_safe
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    form = NewPuzzleForm(params)
    if not form.is_valid():
        return choose(request, params, form.problems(), is_new=True)
    try:
        question = new_puzzle(form.spec(), Random())
    except InputError as error:
        return choose(request, params, {"steps": [worded(error)]}, is_new=True)
    options = {"hints": no_hints(params), "embed": int(is_on(params, "embed"))}
    return redirect(link(url("play:puzzle"), question_params(question), **options))


def choose(
    request: HttpRequest, params: Params, problems: Mapping[str, list[str]], is_new: bool = False
) -> HttpResponse:
    edition = read_edition(params)
    page = choose_page(edition, params, problems, is_new)
    typed = (page.new if is_new else page.pair).typed
    again = typed if problems else {"list": edition.list_name}
    return show(request, "play/choose.html", page, again=again)


def from_pair(request: HttpRequest, params: Params, theme: str) -> HttpResponse:
    form = PuzzleForm(params)
    if not form.is_valid():
        return choose(request, params, form.problems())
    question = form.question
    theme = theme if isinstance(question.lexicon, BuiltIn) else ""
    base = without_spoilers(form.params())
    base |= {"clean": "", "hints": no_hints(params), "theme": theme}
    address = Address(origin(request), url("play:puzzle"), base)
    played = game.play_for_par(question, read_turn(params))
    named_list = {"list": question.lexicon.name}  # Another language's page has another default.
    if isinstance(played, game.NoPuzzle):
        state = State(base | {"extra": ",".join(question.extra)})
        no_puzzle = NoPuzzlePage(question, played, state, address.origin)
        return show(request, "play/no_puzzle.html", no_puzzle, again=base | named_list)
    page = puzzle_page(played, address, params, day=None)
    again = {**page.board.state.params, **named_list}
    return show_board(request, "play/puzzle.html", page, params, again)


def from_sheet(request: HttpRequest, params: Params) -> HttpResponse:
    """One ladder of a worksheet. The whole page is in the sheet's language."""
    form, number = LookForm(params), params.get("ladder") or "1"
    try:
        form.check()
        sheet = unpack_sheet(params["sheet"]).for_pupils()
        ladder = sheet.ladder(number)
    except ValueError as error:
        return pupils_refusal(request, gettext("We can’t show that ladder"), worded(error))
    base = {"sheet": pack_sheet(sheet), "ladder": number, **form.look()}
    with in_language_of(sheet):
        asked = prompts(sheet, ladder, form.supports())
        played = game.play(set_ladder(sheet, ladder, asked), read_turn(params))
        address = Address(origin(request), url("play:puzzle"), base)
        page = set_ladder_page(played, sheet, asked, form.supports(), address, params)
        return show_board(request, "play/set_ladder.html", page, params, again={})


def show_board(
    request: HttpRequest,
    template: str,
    page: PuzzlePage | SetLadderPage,
    params: Params,
    again: Params,
) -> HttpResponse:
    """The page, or a redirect to its own link: a good guess moves into that, and words that might
    give the answer away are packed there."""
    state, path = page.board.state, page.board.address.path
    is_embedded = bool(state.params.get("embed"))
    is_stale = ("guess" in params or has_spoilers(params)) and not page.board.form.problems
    response: HttpResponse
    if is_stale and (href := state.link(path, share=int(is_on(params, "share")))):
        response = redirect(href)
    else:
        response = show(request, template, page, again=again, is_embedded=is_embedded)
    if is_embedded:  # A sandboxed frame has no origin, and must still fetch its moves.
        response["Access-Control-Allow-Origin"] = "*"
    return response


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    return until_midnight(dated(request, now.date().isoformat()), now)


@require_safe
def dated(request: HttpRequest, day: str) -> HttpResponse:
    """The language switch leads to that language's daily, unless the link names a list."""
    when, params = read_date(day), read_params(request)
    edition = read_edition(params)
    played = game.play_for_par(daily_question(when, edition.language), read_turn(params))
    assert isinstance(played, game.ParGame), "Every daily pair has a ladder."
    base = {"list": edition.list_name, "hints": no_hints(params)}
    address = Address(origin(request), url("play:day", when), base)
    page = puzzle_page(played, address, params, when)
    again = page.board.state.params if edition.list_name else base
    return show_board(request, "play/daily.html", page, params, again)


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    now, params = timezone.now(), read_params(request)
    edition = read_edition(params)
    page = ArchivePage(edition, read_month(params, now.date()))
    again = {"month": params.get("month", ""), "list": edition.list_name}
    return until_midnight(show(request, "play/archive.html", page, again=again), now)


@require_safe
def record(request: HttpRequest) -> HttpResponse:
    return show(request, "play/carry.html", store_labels())
