"""What the forms share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext_noop

from laddersite.core.links import Params, default_list
from laddersite.core.wording import any_of, gettext, gettext_lazy, page_language, worded
from solver.languages import Size
from solver.lexicons import LISTS

T = TypeVar("T")

CHOOSE_FROM = {
    "letters": gettext_noop("Choose from %(low)s to %(high)s letters."),
    "steps": gettext_noop("Choose from %(low)s to %(high)s steps."),
    "ladders": gettext_noop("Choose from %(low)s to %(high)s ladders."),
    "words": "Choose from %(low)s to %(high)s words.",
    "chains": "Choose from %(low)s to %(high)s chains.",
}


@dataclass(frozen=True, slots=True)
class FormState:
    """A form as a template shows it: what was typed, and the messages by field."""

    typed: Params
    problems: Mapping[str, list[str]] = field(default_factory=dict)


class TypedForm(forms.Form):
    """A form whose inputs are written out in its template, from what was typed."""

    def __init__(self, params: Params) -> None:
        super().__init__(params)
        self.typed = {name: params.get(name) or self.initial_of(name) for name in self.fields}
        self.data = self.typed  # So a field that is left out takes its initial value.

    def __getitem__(self, name: str) -> forms.BoundField:
        """Not cached as in Django: that reference cycle keeps an own list long after its page."""
        return self.fields[name].get_bound_field(self, name)

    def initial_of(self, name: str) -> str:
        return str(self.get_initial_for_field(self.fields[name], name) or "")

    def problems(self) -> dict[str, list[str]]:
        """The messages by field, in the order of the fields."""
        errors = self.errors
        return {name: list(map(str, errors[name])) for name in self.fields if name in errors}

    def state(self) -> FormState:
        return FormState(self.typed, self.problems())

    def read(self, name: str, reader: Callable[[str], T]) -> T | None:
        """What `reader` makes of a field; its ValueError becomes the field's error."""
        try:
            return reader(self.cleaned_data[name]) if name in self.cleaned_data else None
        except ValueError as error:
            self.add_error(name, worded(error))
            return None

    def check(self) -> None:
        """Raise a ValueError with the problems, for a page that has no fields to show them by."""
        if problems := self.problems():
            raise ValueError(" ".join(messages[0] for messages in problems.values()))


def text_field() -> forms.CharField:
    nul = gettext_lazy("That has an unreadable character in it. Type it again.")
    return forms.CharField(required=False, error_messages={"null_characters_not_allowed": nul})


def list_field(size: Size) -> forms.ChoiceField:
    """Any built-in list. It starts as the list of this size in the page's language."""
    return forms.ChoiceField(
        choices=[(name, name) for name in LISTS],
        initial=lambda: default_list(size).name,
        error_messages={"invalid_choice": lazy(no_such_list, str)()},
    )


def no_such_list() -> str:
    names = any_of([*page_language().lists.values()])
    return gettext("Choose one of the lists: %(names)s.", names=names)


def number_field(what: str, choices: range, initial: int | None) -> forms.IntegerField:
    message = gettext_lazy(CHOOSE_FROM[what], low=choices[0], high=choices[-1])
    return forms.IntegerField(
        required=initial is not None,
        min_value=choices[0],
        max_value=choices[-1],
        initial=initial,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), message),
    )
