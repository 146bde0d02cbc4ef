"""Template tags, available to every template."""

from collections.abc import Iterable, Mapping
from functools import cache
from html import escape

from django import template
from django.template import Context
from django.templatetags.static import static
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString

from laddersite import links
from laddersite.forms.base import LIST_LABELS
from laddersite.markup import actions, tiles
from solver import words

register = template.Library()
register.simple_tag(actions.hidden_fields)
register.simple_tag(tiles.tiles)
register.filter(words.counted)
register.filter(links.wiktionary)


@register.simple_tag
@cache
def asset(name: str) -> str:
    """Django's `static`, looked up once."""
    return static(name)


@register.simple_tag(takes_context=True)
def go(context: Context, label: str, url: str, css: str = "", **changes: object) -> SafeString:
    """A way to `url` with the page's state and these changes."""
    state = context["state"]
    return actions.action(conditional_escape(label), f'class="{css}"', url, state, **changes)


@register.simple_tag(takes_context=True)
def field(context: Context, name: str) -> SafeString:
    """An input's id and name, and the tie to its error."""
    invalid = f' aria-invalid="true" aria-describedby="{name}-error"'
    return SafeString(f'id="{name}" name="{name}"{invalid * (name in context["problems"])}')


@register.simple_tag(takes_context=True)
def error(context: Context, name: str) -> str:
    """A field's error, to stand beside it."""
    if not (messages := context["problems"].get(name)):
        return SafeString("")
    lines = format_html_join(SafeString("<br>"), "{}", ((message,) for message in messages))
    return format_html('<p class="error" id="{}-error">{}</p>', name, lines)


@register.simple_tag
def options(choices: Iterable[object], chosen: object) -> SafeString:
    labels = choices if isinstance(choices, Mapping) else {str(c): str(c) for c in choices}
    return SafeString(
        "".join(
            f'<option value="{value}"{" selected" * (value == chosen)}>{escape(label)}</option>'
            for value, label in labels.items()
        )
    )


@register.simple_tag
def list_options(chosen: str) -> SafeString:
    return options(LIST_LABELS, chosen)


@register.filter
def number(value: int) -> str:
    """A count with commas, or rounded once it is too long to read."""
    if len(digits := str(value)) <= 24:
        return f"{value:,}"
    return f"about {digits[0]}.{digits[1]} × 10^{len(digits) - 1}"


@register.filter
def rungs(ladder: str | words.Ladder) -> list[SafeString]:
    """The tiles of a ladder, which may be written out with spaces."""
    return tiles.rungs(tuple(ladder.split()) if isinstance(ladder, str) else ladder)
