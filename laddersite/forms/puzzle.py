"""The form that asks for a new puzzle."""

from random import Random

from laddersite.forms.base import TypedForm, list_field, number_field
from solver.generate import LENGTHS, STEPS, new_ladders
from solver.words import Ladder


class NewPuzzleForm(TypedForm):
    length = number_field("letters", LENGTHS, initial=4)
    steps = number_field("steps", STEPS, initial=4)
    list = list_field("easy")

    def ladder(self) -> Ladder:
        """A fresh puzzle's answer, or () with the reason among the form's problems."""
        if self.is_valid():
            data = self.cleaned_data
            try:
                return new_ladders(1, data["length"], data["steps"], data["list"], Random())[0]
            except ValueError as error:
                self.add_error("steps", str(error))
        return ()
