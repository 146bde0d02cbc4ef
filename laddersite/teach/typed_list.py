"""What the teacher is shown of a list that she typed: its report, its text and its language."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from laddersite.core.links import Action, Params, State, url
from laddersite.core.sheet_text import as_printed
from laddersite.teach.forms import TICKED_AT_FIRST
from laddersite.teach.wording import not_placed
from solver.explain.other_language import other_language
from solver.languages import Language, Size
from solver.lexicons import BuiltIn, list_of
from solver.reading.typed import TypedLadder
from solver.worksheets.review import word_report
from solver.worksheets.sheet import Sheet


class ReportPanel(NamedTuple):
    """What became of each thing in a teacher's list."""

    written: list[str]
    printed: list[str]
    left_out: list[str]  # A sentence on each.

    @classmethod
    def of(cls, sheet: Sheet, hidden_end: bool = False) -> "ReportPanel | None":
        report = word_report(sheet, hidden_end)
        shown = partial(as_printed, language=sheet.language)
        written, printed = [*map(shown, report.written)], [*map(shown, report.printed)]
        left_out = [not_placed(shown(word), why) for word, why in report.left_out.items()]
        panel = cls(written, printed, [*left_out, *sheet.unread])
        return panel if any(panel) else None


class LanguageOffer(NamedTuple):
    """The language that the teacher's words look like, and the way to make the sheet in it."""

    language: Language
    action: Action


def offer_for_words(words: Collection[str], chosen: BuiltIn, form: Params) -> LanguageOffer | None:
    """An offer to send the maker's `form` again, if the words look like another language."""
    if not (language := other_language(words, chosen.language)):
        return None
    size = chosen.size if chosen.size in language.lists else Size.EASY
    name = list_of(language, size).name
    return LanguageOffer(
        language, State(form).to(url("teach:maker"), list=name, foreign="", make=1)
    )


def form_for_sheet(sheet: Sheet, look: Params, params: Params) -> dict[str, str]:
    """The maker's form as it was read for a sheet that was just made; {} for any other sheet."""
    pairs = (f"{ladder.words[0]} {ladder.words[-1]}" for ladder in sheet.ladders)
    rungs = (tuple((w, each.clues.get(w, "")) for w in each.words) for each in sheet.ladders)
    texts = {
        "pairs": params.get("pairs") or "\n".join(pairs),
        "ladders": "\n".join(TypedLadder(0, "", each).written() for each in rungs),
        "spelling": "\n".join(sheet.spelling),
    }
    if not texts.get(way := params.get("made_from", "")):
        return {}
    form = {**TICKED_AT_FIRST, **look, "way": way, way: texts[way], "list": sheet.lexicon.name}
    if recipe := sheet.recipe:
        form |= {"age": str(recipe.age), "steps": str(recipe.steps or "")}
    moves = recipe.moves if recipe else sheet.moves._replace(resize=True)
    return form | {"moves": moves.text, "foreign": "1" if sheet.is_foreign else ""}


def offer_for_sheet(sheet: Sheet, form: Params) -> LanguageOffer | None:
    """The offer of another language on the teacher's page, given the form that made the sheet."""
    if not form:
        return None
    words = {
        "pairs": [word for ladder in sheet.ladders for word in (ladder.words[0], ladder.words[-1])],
        "ladders": [word for ladder in sheet.ladders for word in ladder.words],
        "spelling": [*sheet.spelling],
    }
    offer = offer_for_words(words[form["way"]], sheet.lexicon, form)
    # This page is not the maker's form, so only a link will do, and not a button.
    return offer if offer and offer.action.change is None else None
