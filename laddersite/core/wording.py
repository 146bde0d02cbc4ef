"""Words in the page's language. A sentence is whole, and its gaps are named: %(word)s."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from unicodedata import bidirectional

from django.utils import translation
from django.utils.formats import number_format
from django.utils.functional import lazy

from solver.errors import InputError, PluralInputError, shortened
from solver.languages import ENGLISH, LANGUAGES, Language, Size
from solver.lexicons import LISTS, BuiltIn, Lexicon

MAX_DIGITS_SHOWN = 24
# A page asks for its language 150 times, and Django's get_language() is slow.
PAGE_LANGUAGE = ContextVar("page_language", default=ENGLISH)


def gettext(message: str, /, **gaps: object) -> str:
    """The translated sentence with its gaps filled. A number gets its separators.

    >>> gettext("That is %(count)s words.", count=1200)
    'That is 1,200 words.'
    """
    return filled(translation.gettext(message), gaps)


def ngettext(singular: str, plural: str, count: int, /, **gaps: object) -> str:
    """The same for a sentence that depends on a number, which fills the gap `count`."""
    return filled(translation.ngettext(singular, plural, count), {"count": count, **gaps})


gettext_lazy = lazy(gettext, str)  # For a sentence that is written down before any request.


def filled(sentence: str, gaps: dict[str, object]) -> str:
    return sentence % {name: worded(fact) for name, fact in gaps.items()}


def worded(fact: object) -> str:
    """A number, an error or any other fact, as it stands in a sentence."""
    if isinstance(fact, PluralInputError):
        return ngettext(fact.singular, fact.plural, fact.count, **fact.facts)
    if isinstance(fact, InputError):
        return gettext(fact.message, **fact.facts)
    if isinstance(fact, Lexicon):
        return list_label(fact)
    return figure(fact) if type(fact) is int else str(fact)


def figure(number: int) -> str:
    """A count with its separators, or rounded once it is too long to read."""
    if len(digits := str(number)) <= 3:
        return digits
    if len(digits) <= MAX_DIGITS_SHOWN:
        return number_format(number, force_grouping=True)
    rounded = number_format(f"{digits[0]}.{digits[1]}")
    return gettext("about %(number)s × 10^%(power)s", number=rounded, power=str(len(digits) - 1))


def quoted(text: str) -> str:
    """Someone's text in quotation marks, cut short if it is long."""
    return gettext("“%(text)s”", text=shortened(text))


def with_full_stop(text: str) -> str:
    return text if not text or text.endswith((".", "?", "!")) else f"{text}."


def direction(word: str) -> str:
    """The `dir` attribute for a word: "rtl" for Hebrew or Arabic."""
    return "rtl" if bidirectional(word[0]) in ("R", "AL") else "ltr"


def all_of(items: Sequence[str]) -> str:
    """The items as a list in a sentence: 3, 4 and 5."""
    others, last = ", ".join(items[:-1]), items[-1]
    return as_said(gettext("%(others)s and %(last)s", others=others, last=last)) if others else last


def any_of(items: Sequence[str]) -> str:
    """The items as a choice in a sentence: 3, 4 or 5."""
    others, last = ", ".join(items[:-1]), items[-1]
    return as_said(gettext("%(others)s or %(last)s", others=others, last=last)) if others else last


def as_said(items: str) -> str:
    """A list whose conjunction suits the sound after it: sol e isla, in Spanish."""
    for pattern, conjunction in page_language().conjunctions.items():
        items = re.sub(pattern, conjunction, items)
    return items


def page_language() -> Language:
    """The language of the page. That of its words may be another."""
    return PAGE_LANGUAGE.get()


@contextmanager
def switched_to(language: Language) -> Iterator[None]:
    """Makes this the page's language for a while, and Django's active one."""
    before = PAGE_LANGUAGE.set(language)
    try:
        with translation.override(language.code):  # noqa: TID251
            yield
    finally:
        PAGE_LANGUAGE.reset(before)


def translated_into(language: Language, caller: Callable[[], str]) -> str:
    """Part of a template in another language: {% call translated_into(x) %}…{% endcall %}."""
    with switched_to(language):
        return caller()


def language_name(language: Language) -> str:
    """A language's name inside a sentence of the page's language. Django has translated them."""
    name = str(translation.get_language_info(language.code)["name_translated"])
    return name if page_language().capitalises_languages else name.lower()


def size_label(words: BuiltIn) -> str:
    """What tells a list from the others of its language."""
    match words.size:
        case Size.MODERN:
            return gettext("All words and modern ones")
        case Size.ALL:
            return gettext("All words (%(source)s)", source=words.language.source)
        case Size.COMMON:
            return gettext("Common words")
        case Size.EASY:
            return gettext("Easy words")
        case Size.CVC:
            return gettext("Phonics (CVC) words")


def list_label(words: Lexicon) -> str:
    """A list's label, which names its language unless that is the page's."""
    if not isinstance(words, BuiltIn):
        return gettext("A list of its own")
    if words.language is page_language():
        return size_label(words)
    language = language_name(words.language)
    return gettext("%(list)s in %(language)s", list=size_label(words), language=language)


def list_choices() -> dict[str, dict[str, str]]:
    """Each list's label by its name, under its language. The page's language comes first."""
    return list_choices_in(page_language())


@cache
def list_choices_in(page: Language) -> dict[str, dict[str, str]]:
    ordered = sorted(LANGUAGES.values(), key=lambda each: each is not page)
    return {
        language.name: {name: list_label(LISTS[name]) for name in language.lists.values()}
        for language in ordered
    }


def theme_label(theme: str) -> str:
    labels = {
        "animals": gettext("Animals"),
        "body": gettext("Body"),
        "carroll": gettext("Lewis Carroll’s own"),
        "colours": gettext("Colours"),
        "farm": gettext("Farm"),
        "food": gettext("Food"),
        "home": gettext("Home"),
        "nature": gettext("Nature"),
        "opposites": gettext("Opposites"),
        "school": gettext("School"),
        "seasons": gettext("Seasons"),
        "sport": gettext("Sport"),
        "travel": gettext("Travel"),
        "weather": gettext("Weather"),
    }
    return labels.get(theme, "")
