"""Links: reading their parameters, and building them."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, quote, urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseRedirect

from laddersite.limits import MAX_LINK

Params = Mapping[str, str]

LISTS = ("avoid", "extra", "rungs", "words")


class SeeOther(HttpResponseRedirect):
    """The redirect that follows a POST."""

    status_code = 303


def read_params(request: HttpRequest) -> dict[str, str]:
    """The query and the posted fields as one mapping. A repeated list of words adds up.

    A button that stands in for a link too long to make posts its changes in `change`.
    """
    sources = [request.GET, request.POST] if request.method == "POST" else [request.GET]
    params = {
        name: ",".join(values) if name in LISTS else values[-1]
        for source in sources
        for name, values in source.lists()
    }
    if change := params.pop("change", ""):
        params.update(parse_qsl(change, keep_blank_values=True))
    return params


def is_on(params: Params, name: str) -> bool:
    """Whether a switch such as clean=1 is set."""
    return params.get(name, "").lower() in ("1", "true", "on", "yes")


def no_hints(params: Params) -> str:
    """The value of `hints` to pass on: "0" if they are left out, and otherwise nothing."""
    return "0" if params.get("hints") == "0" else ""


def link(path: str, params: Params | None = None, /, **changes: object) -> str:
    """The path with these parameters and changes, leaving out the empty ones.

    >>> link("/", {"start": "cat", "end": "dog", "page": "2"}, avoid="cog,log", page="")
    '/?start=cat&end=dog&avoid=cog,log'
    """
    values = {**(params or {}), **changes}
    query = "&".join([f"{name}={encoded(str(value))}" for name, value in values.items() if value])
    return f"{path}?{query}" if query else path


def encoded(value: str) -> str:
    return value if value.isascii() and value.isalnum() else quote(value, safe=",")


def fits(url: str) -> bool:
    """Whether our own server would take this link."""
    return len(url) <= MAX_LINK


def origin(request: HttpRequest) -> str:
    """The address that shared links start with."""
    if settings.BASE_URL:
        return str(settings.BASE_URL)
    if len(host := request.get_host()) > 260:
        raise DisallowedHost("The host name is too long.")
    return f"{request.scheme}://{host}"


def is_local(address: str) -> bool:
    """Whether an address works only on the machine that serves it."""
    host = urlsplit(address).netloc
    name = host if host.endswith("]") else host.rsplit(":", 1)[0]
    return name in ("localhost", "0.0.0.0", "[::1]") or (
        name.startswith("127.") or name.endswith(".localhost")
    )


def wiktionary(word: str) -> str:
    return f"https://en.wiktionary.org/wiki/{encoded(word)}"
