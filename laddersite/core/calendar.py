"""The dates of a daily puzzle: reading one, and a month of them for an archive."""

from calendar import Calendar, monthrange
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.http import Http404, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.formats import date_format

from laddersite.core.links import Params


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    today: date
    title: str
    weekdays: list[str]
    weeks: list[list[date | None]]  # From Monday. None is a day of another month.
    neighbours: list[tuple[str, str]]  # The months on either side: ("May", "2027-05").


def read_month(params: Params, today: date) -> Month:
    """The month that a link names, or else today's."""
    month = params.get("month", "")
    first = (read_date(f"{month}-01") if month else today).replace(day=1)
    last = first.replace(day=monthrange(first.year, first.month)[1])
    weeks = Calendar().monthdayscalendar(first.year, first.month)
    days = [first - timedelta(days=1)] if first > date.min else []
    days += [last + timedelta(days=1)] if last < today else []
    return Month(
        first=first,
        today=today,
        title=date_format(first, "YEAR_MONTH_FORMAT"),
        weekdays=[date_format(first.replace(day=day), "D") for day in weeks[1]],
        weeks=[[first.replace(day=day) if day else None for day in week] for week in weeks],
        neighbours=[(date_format(day, "F"), day.isoformat()[:7]) for day in days],
    )


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Http404 from None


def day_before(day: date) -> date | None:
    """None on the calendar's first day."""
    return day - timedelta(days=1) if day > date.min else None


def until_midnight(response: HttpResponse, now: datetime) -> HttpResponse:
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    patch_cache_control(response, public=True, max_age=min(300, (midnight - now).seconds))
    return response
