"""The list that a sheet was just made from, so that the teacher can edit it and try again."""

from functools import reduce

from laddersite.core.links import Params
from laddersite.teach.forms import TICKED_AT_FIRST
from laddersite.teach.maker import LanguageOffer, language_offer
from solver.reading.typed import TypedLadder
from solver.steps import Moves
from solver.worksheets.sheet import Sheet

RESIZE = Moves.named("resize")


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
    moves = recipe.moves if recipe else reduce(Moves.plus, (x.moves for x in sheet.ladders), RESIZE)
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
    offer = language_offer(words[form["way"]], sheet.lexicon, form)
    return offer if offer and offer.action.change is None else None
