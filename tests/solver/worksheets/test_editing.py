from random import Random

import pytest

from solver.languages import ENGLISH
from solver.worksheets.editing import NEW, Edits, Verb, edited
from solver.worksheets.recipe import ends
from solver.worksheets.review import word_report
from tests.solver.worksheets.making import RESIZE, made, rungs_of, shared_runs, sheet_of, spelled

CAT, PIG, MUD = "cat cot dot dog", "pig pin pen hen", "mud mug jug jog"
SHEET = sheet_of(CAT, PIG, MUD, clues={"cot": "Where Sam naps"}, phrases={"name": "Pupil"})


def after(sheet=SHEET, **edits):
    return edited(sheet, Edits(**edits), clued=True, chance=Random(0))


@pytest.mark.parametrize(
    ("edits", "ladders", "number"),
    [
        ({"verb": Verb.REMOVE, "number": 2}, [CAT, MUD], 2),
        ({"verb": Verb.REMOVE, "number": 3}, [CAT, PIG], 2),
        ({"verb": Verb.UP, "number": 2}, [PIG, CAT, MUD], 1),
        ({"verb": Verb.UP, "number": 1}, [CAT, PIG, MUD], 1),
        ({"verb": Verb.DOWN, "number": 2}, [CAT, MUD, PIG], 3),
        ({"verb": Verb.DOWN, "number": 3}, [CAT, PIG, MUD], 3),
        ({"retyped": {2: "farm arm ram"}}, [CAT, "farm arm ram", MUD], 0),
        ({"retyped": {2: "sun to bus"}}, [CAT, "sun bun bus", MUD], 0),
        ({"retyped": {NEW: "año uño uno"}, "verb": Verb.ADD}, [CAT, PIG, MUD, "año uño uno"], 4),
    ],
)
def test_one_ladder_changes_and_nothing_else(edits, ladders, number):
    result = after(**edits)
    assert (spelled(result.sheet), result.number, result.errors) == (ladders, number, {})
    assert SHEET.ladders[0] in result.sheet.ladders
    assert result.sheet.phrases == SHEET.phrases


def test_a_swap_is_like_the_ladder_that_it_replaces():
    sheet = after(verb=Verb.SWAP, number=2).sheet
    first, new, last = spelled(sheet)
    assert (first, last, sheet.ladders[0].clues) == (CAT, MUD, {"cot": "Where Sam naps"})
    assert new != PIG
    assert [len(word) for word in new.split()] == [3] * 4
    assert not shared_runs(sheet)


@pytest.mark.parametrize(("verb", "number"), [(Verb.SWAP, 1), (Verb.ADD, NEW)])
def test_our_choice_keeps_to_the_sheets_theme(verb, number):
    sheet = made("generate", theme="food", moves=RESIZE).sheet
    [new] = set(rungs_of(after(sheet, verb=verb, number=number).sheet)) - set(rungs_of(sheet))
    assert ends(new) in map(ends, ENGLISH.themes["food"])


def test_a_swap_on_a_spelling_sheet_practises_the_same_words():
    sheet = made("spelling", "cake make lake").sheet
    swapped = after(sheet, verb=Verb.SWAP, number=1).sheet
    assert swapped.ladders != sheet.ladders
    assert word_report(swapped).written == ["cake", "make", "lake"]


def test_removing_a_spelling_word_is_reported():
    result = after(made("spelling", "cat boat").sheet, verb=Verb.REMOVE, number=1)
    assert [*word_report(result.sheet).left_out.values()] == [""]


@pytest.mark.parametrize(
    ("sheet", "edits", "number", "fault"),
    [
        (SHEET, {"retyped": {2: ""}}, 2, "Type one ladder"),
        (SHEET, {"retyped": {2: "zebra horse"}}, 2, "no ladder between them"),
        (sheet_of(CAT, foreign=[CAT]), {"retyped": {NEW: "sol mar"}}, NEW, "no word list"),
        (sheet_of(CAT), {"verb": Verb.REMOVE, "number": 1}, 1, "needs one ladder"),
        (sheet_of(*[CAT] * 30), {"verb": Verb.ADD}, NEW, "holds 30 ladders"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(sheet, edits, number, fault):
    assert fault in str(after(sheet, **edits).errors[number])


def test_a_foreign_ladder_stays_foreign_when_retyped():
    sheet = after(sheet_of(CAT, PIG, foreign=[PIG]), retyped={2: "pan pin fin"}).sheet
    assert [ladder.is_foreign for ladder in sheet.ladders] == [False, True]


@pytest.mark.parametrize(
    ("edits", "added"),
    [
        ({"retyped": {NEW: "leon peon peor"}}, "león peón peor"),
        ({"retyped": {NEW: "sol mar"}}, "sol sal mal mar"),
    ],
)
def test_a_ladder_added_to_a_spanish_sheet_is_spanish(edits, added):
    assert spelled(after(sheet_of("gato pato palo", words="es-easy"), **edits).sheet)[1] == added


def test_an_anagram_in_another_ladder_does_not_cost_a_swap_its_related_ends():
    sheet = sheet_of("cold cord card ward warm", "stop spot spit")
    words = after(sheet, verb=Verb.SWAP, number=1).sheet.ladders[0].words
    assert ends(words) in {ends(each) for theme in ENGLISH.themes.values() for each in theme}
