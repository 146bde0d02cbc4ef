"""/daily/: the day's puzzle, by UTC date."""

from datetime import date, datetime, time, timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from laddersite import board
from laddersite.forms.question import Question
from laddersite.links import read_params
from solver import lexicon
from solver.daily import daily_pair


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    response = dated(request, now.date().isoformat())
    patch_cache_control(response, public=True, max_age=min(300, (midnight - now).seconds))
    return response


@require_safe
def dated(request: HttpRequest, day: str) -> HttpResponse:
    try:
        when = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    question = Question(*daily_pair(when), lexicon=lexicon("common"))
    return board.respond(request, question, read_params(request), f"/daily/{when}/", {}, day=when)
