"""Building links, and the buttons that stand in for those too long to make."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.urls import reverse

from laddersite.core.limits import MAX_LINK
from laddersite.core.wording import page_language, switched_to
from solver.languages import Language, Size
from solver.lexicons import BuiltIn, list_of
from solver.search.question import Question

Params = Mapping[str, str]

LONGEST_HOST = 260
PUNCTUATION = ".,;:!?)>\"'”’»…"  # May follow a link in a sentence, and be copied with it.
AFTER_A_LINK = re.compile(
    "(?:[.,;:!?)']|{}){{1,9}}$".format("|".join(map(quote, ">\"'”’»…"))), re.IGNORECASE
)


class Action(NamedTuple):
    """A link to `url`, or, with `change`, a button that posts the page's state and that there."""

    url: str
    change: str | None = None


@dataclass(frozen=True, slots=True)
class State:
    """The parameters that show a page again."""

    params: Params

    @property
    def may_post(self) -> bool:
        """Whether the state may be too long for a link, as only one with an own list can be."""
        return bool(self.params.get("words"))

    def link(self, path: str, **changes: object) -> str:
        """The link with these changes; "" if it would be too long."""
        if fits(self.params.get("words", "")) and fits(href := link(path, self.params, **changes)):
            return href
        return ""

    def to(self, target: str, **changes: object) -> Action:
        path, mark, fragment = target.partition("#")
        if href := self.link(path, **changes):
            return Action(href + mark + fragment)
        return Action(target, urlencode({name: value or "" for name, value in changes.items()}))


def url(route: str, *args: object) -> str:
    """The path of a named route, in the page's language.

    >>> url("solve:word", "cold")
    '/word/cold/'
    """
    return reversed_in(page_language(), route, args)


@lru_cache(maxsize=1024)
def reversed_in(language: Language, route: str, args: tuple[object, ...]) -> str:
    """A page has dozens of links, and `reverse` is slow."""
    with switched_to(language):
        return reverse(route, args=args)


def link(path: str, params: Params | None = None, /, **changes: object) -> str:
    """The path with these parameters and changes, leaving out the empty ones.

    >>> link("/", {"start": "cat", "end": "dog", "page": "2"}, avoid="cog,log", page="")
    '/?start=cat&end=dog&avoid=cog,log'
    """
    values = {**(params or {}), **changes}
    query = "&".join([f"{name}={encoded(str(value))}" for name, value in values.items() if value])
    if AFTER_A_LINK.search(query[-9:]):
        query += "&"  # Or drop_punctuation would remove its last character.
    return f"{path}?{query}" if query else path


def default_list(size: Size = Size.ALL) -> BuiltIn:
    """The list that a link without `list` means: the page's language's."""
    return list_of(page_language(), size)


def question_params(question: Question, own_words: Sequence[str] = ()) -> dict[str, str]:
    """The parameters that ask this question."""
    return {
        "start": question.start,
        "end": question.end,
        "list": "" if question.lexicon is default_list() else question.lexicon.name,
        "moves": question.moves.text,
        "avoid": ",".join(question.avoid),
        "extra": ",".join(question.extra),
        "clean": "1" if question.clean else "",
        "words": ",".join(own_words),
    }


def encoded(value: str) -> str:
    return value if value.isascii() and value.isalnum() else quote(value, safe=",")


def fits(href: str) -> bool:
    """Whether our own server would take this link."""
    return len(href) <= MAX_LINK


def wiktionary(word: str) -> str:
    return f"https://{page_language().code}.wiktionary.org/wiki/{encoded(word)}"


def origin(request: HttpRequest) -> str:
    """The address that shared links start with."""
    if settings.BASE_URL:
        return str(settings.BASE_URL)
    if len(host := request.get_host()) > LONGEST_HOST:
        raise DisallowedHost("The host name is too long.")
    return f"{request.scheme}://{host}"


def is_local(address: str) -> bool:
    """Whether an address works only on the machine that serves it."""
    host = urlsplit(address).netloc
    name = host if host.endswith("]") else host.rsplit(":", 1)[0]
    return name in ("localhost", "0.0.0.0", "[::1]") or (
        name.startswith("127.") or name.endswith(".localhost")
    )
