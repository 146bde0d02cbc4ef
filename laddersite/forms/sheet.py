"""The worksheet's forms: how it looks, how it is filled, and its edited clues."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from django import forms

from laddersite.forms.base import TypedForm, list_field, number_field, text_field
from laddersite.links import Params, is_on, no_hints
from solver import lexicon
from solver.filling import Filling, checked_ladder, from_lines, from_pairs
from solver.generate import LENGTHS, STEPS, new_ladders
from solver.lines import ladder_lines, pair_lines, spelling_words
from solver.meanings import clue
from solver.sheets import MAX_CLUE, MAX_LADDERS, Sheet
from solver.spelling import from_spelling
from solver.words import quoted

MAX_TITLE = 80
MAX_TEXT = 20_000
SWITCHES = ("clues", "mark", "bank", "qr")
WAYS = {
    "generate": "Choose for me",
    "pairs": "My word pairs",
    "ladders": "My whole ladders",
    "spelling": "My spelling list",
}


class LookForm(TypedForm):
    """The title and supports, which stand beside `sheet=` so that one sheet has many versions."""

    title = text_field()

    def __init__(self, params: Params) -> None:
        super().__init__(params)
        self.typed |= {name: "1" if is_on(params, name) else "" for name in SWITCHES}
        self.typed["hints"] = no_hints(params)

    def clean_title(self) -> str:
        title = one_line(self.cleaned_data["title"])
        if len(title) > MAX_TITLE:
            raise forms.ValidationError(f"The title is too long. Use {MAX_TITLE} letters at most.")
        return title

    def look(self) -> dict[str, str]:
        """The form as parameters of a link."""
        switches = {name: self.typed[name] for name in (*SWITCHES, "hints")}
        return {"title": self.cleaned_data.get("title", ""), **switches}


class PairsForm(LookForm):
    """A sheet asked for by its pairs: puzzles=cat-dog,cold-warm."""

    puzzles = text_field()
    list = list_field("easy")

    def sheet(self) -> tuple[Sheet, Sequence[str]]:
        """The sheet and the pairs left off it, or a ValueError if that is all of them."""
        lines = enumerate(self.cleaned_data["puzzles"].split(","), 1)
        filling = from_pairs(lines, lexicon(self.typed["list"]), bool(self.typed["clues"]))
        if not filling.ladders:
            raise ValueError(" ".join(filling.faults[:3]) or "Name a pair, such as cat-dog.")
        return Sheet(tuple(filling.ladders), self.typed["list"]), filling.faults


class MakerForm(LookForm):
    way = forms.ChoiceField(choices=list(WAYS.items()), initial="generate")
    count = number_field("ladders", range(1, MAX_LADDERS + 1), initial=6)
    length = number_field("letters", LENGTHS, initial=3)
    steps = number_field("steps", STEPS, initial=3)
    pairs = text_field()
    ladders = text_field()
    spelling = text_field()
    list = list_field("easy")

    def sheet(self) -> Sheet | None:
        """The ladders that could be made, if any. All that could not is among the problems."""
        if not self.is_valid():
            return None
        way, list_name = self.cleaned_data["way"], self.cleaned_data["list"]
        try:
            filling = self.fill(way)
        except ValueError as error:
            filling = Filling(faults=[str(error)])
        if not (filling.ladders or filling.faults):
            filling.faults.append("Enter your words here, or pick “Choose for me”.")
        for fault in filling.faults:
            self.add_error("steps" if way == "generate" else way, fault)
        return Sheet(tuple(filling.ladders), list_name) if filling.ladders else None

    def fill(self, way: str) -> Filling:
        data, clued, chance = self.cleaned_data, bool(self.typed["clues"]), Random()
        if way == "generate":
            count, length, steps = data["count"], data["length"], data["steps"]
            return Filling(new_ladders(count, length, steps, data["list"], chance, clued))
        text = self.typed[way]
        if len(text) > MAX_TEXT:
            raise ValueError(f"That is more than a sheet holds: {MAX_LADDERS} ladders.")
        if way == "ladders":
            return from_lines(ladder_lines(text), checked_ladder)
        if way == "pairs":
            return from_pairs(pair_lines(text), lexicon(data["list"]), clued)
        words, left_out = spelling_words(text)
        filling = from_spelling(words, data["steps"], clued, chance)
        return Filling(filling.ladders, filling.faults + left_out)


class CluesForm(LookForm):
    """The look of a sheet, and a field for the clue to each of its answers."""

    def __init__(self, params: Params, sheet: Sheet) -> None:
        super().__init__(params)
        self.sheet = sheet
        for word in sheet.answers:
            self.fields[f"clue-{word}"] = text_field()
            self.typed[f"clue-{word}"] = params.get(f"clue-{word}", sheet.clue(word))

    def clean(self) -> None:
        edited = {}
        for word in self.sheet.answers:
            name = f"clue-{word}"
            text = one_line(self.cleaned_data.get(name, ""))
            if len(text) > MAX_CLUE:
                self.add_error(name, f"The clue to {quoted(word)} is over {MAX_CLUE} letters long.")
            elif word in re.findall(r"\w+", text.lower()):
                self.add_error(name, f"The clue to {quoted(word)} has the answer in it.")
            elif text and (text != clue(word) or word in self.sheet.clues):
                edited[word] = text
        self.sheet = replace(self.sheet, clues=edited)


def one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))
