"""Ways onward from a page: a link where one fits, and a button that posts where it does not."""

from html import escape
from urllib.parse import urlencode

from django.utils.safestring import SafeString

from laddersite.links import Params, fits, link


def action(content: str, attributes: str, url: str, state: Params, **changes: object) -> SafeString:
    """A way to `url` with the page's state changed. `content` and `attributes` are HTML.

    The button posts the page's #state form, which is there whenever the list is someone's own.
    """
    path, mark, fragment = url.partition("#")
    if fits(state.get("words", "")) and fits(href := link(path, state, **changes)):
        return SafeString(f'<a {attributes} href="{escape(href)}{mark}{fragment}">{content}</a>')
    change = escape(urlencode({name: value or "" for name, value in changes.items()}))
    return SafeString(
        f'<button {attributes} form="state" formaction="{url}" name="change" value="{change}">'
        f"{content}</button>"
    )


def hidden_fields(params: Params) -> SafeString:
    return SafeString(
        "".join(
            f'<input type="hidden" name="{name}" value="{escape(value)}">'
            for name, value in params.items()
            if value
        )
    )
