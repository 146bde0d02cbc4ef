"""What every request goes through: its link is tidied, its language set, its policies added."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from laddersite.core.links import AFTER_A_LINK, PUNCTUATION
from laddersite.core.wording import switched_to
from solver.languages import ENGLISH, LANGUAGES

View = Callable[[HttpRequest], HttpResponse]

# After pattern=, commas, question marks and a run of full stops are part of the value, and stay.
AFTER_A_PATTERN = re.compile(rf"(?:(?<!\.)\.)?(?:(?![.,?]){AFTER_A_LINK.pattern})?$", re.IGNORECASE)
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; "
    "font-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; "
    "base-uri 'none'"
)
NO_FRAMING = "; frame-ancestors 'none'"


def set_policies(get_response: View) -> View:
    """A link always gives the same page, so it can be reused unless its view says otherwise.
    Five minutes is short enough that a release shows soon; after that the ETag saves the body."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code not in (200, 304):
            response.setdefault("Cache-Control", "no-store")
        elif request.method == "POST":  # With no-store, Back would ask to send the form again.
            response.setdefault("Cache-Control", "private, no-cache")
        else:
            response.setdefault("Cache-Control", "public, max-age=300")
        if etag := response.get("ETag"):  # GZipMiddleware does this too, but not for a 304.
            response["ETag"] = "W/" + etag.removeprefix("W/")
            patch_vary_headers(response, ["Accept-Encoding"])
        framing = "" if getattr(request, "is_embedded", False) else NO_FRAMING
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY + framing
        response["Permissions-Policy"] = "camera=(), geolocation=(), microphone=()"
        return response

    return middleware


def language_from_path(get_response: View) -> View:
    """The path alone chooses the language. LocaleMiddleware would vary by Accept-Language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        code = translation.get_language_from_path(request.path_info)
        with switched_to(LANGUAGES[code] if code else ENGLISH):
            return get_response(request)

    return middleware


def drop_punctuation(get_response: View) -> View:
    """Drop punctuation that was copied with a link: "clean=1)." is read as "clean=1"."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if query := request.META.get("QUERY_STRING"):
            ends_in_pattern = query.rpartition("&")[2].startswith("pattern=")
            added = AFTER_A_PATTERN if ends_in_pattern else AFTER_A_LINK
            request.META["QUERY_STRING"] = added.sub("", query)
        else:
            request.path = request.path.rstrip(PUNCTUATION)
            request.path_info = request.path_info.rstrip(PUNCTUATION)
        return get_response(request)

    return middleware
