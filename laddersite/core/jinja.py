"""The Jinja2 environment, and the names that every template has."""

from functools import cache
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup  # noqa: TID251

from laddersite.core import steps, wording
from laddersite.core.links import link, url, wiktionary
from laddersite.core.sheet_text import as_printed
from solver.languages import Language
from solver.steps import rung, rungs
from solver.words import word_length

GLOBALS = (
    link,
    url,
    wording.list_choices,
    wording.page_language,
    wording.translated_into,
)
FILTERS = (
    *(wording.all_of, wording.any_of, wording.figure, wording.quoted),
    *(wording.language_name, wording.list_label, wording.theme_label),
    *(steps.exact_instruction, steps.has_capitals, steps.instruction, steps.offer, steps.rule),
    *(as_printed, steps.spoken, rung, rungs, wiktionary, word_length),
)


def sentence(message: str, /, **gaps: object) -> Markup:
    """`_()` in a template. Jinja2's own does the same, and takes over twice as long."""
    marked = translated(wording.page_language(), message)
    return marked % gaps if "%" in marked else marked


@cache
def translated(language: Language, message: str) -> Markup:
    """Messages and catalogues are ours, so their markup is trusted."""
    with wording.switched_to(language):
        return Markup(translation.gettext(message))


def environment(**options: Any) -> Environment:
    """Django's backend passes `autoescape=True` among the options."""
    options |= {"undefined": StrictUndefined, "keep_trailing_newline": True}
    jinja = Environment(
        extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True, **options
    )
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals |= {"asset": cache(static), "contact": lambda: settings.CONTACT}
    jinja.globals |= {function.__name__: function for function in GLOBALS}
    jinja.globals["_"] = sentence
    jinja.globals["NO_CAPITAL"] = steps.NO_CAPITAL
    jinja.filters |= {function.__name__: function for function in FILTERS}
    return jinja
