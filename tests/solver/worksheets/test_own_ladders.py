import pytest

from solver.worksheets.review import NoteKind, review
from solver.worksheets.sheet import LONG_STEP, Supports
from tests.solver.worksheets.making import RESIZE, made, rungs_of, shared_runs, sheet_of, spelled

TWENTY = "bat bad bid rid rig wig pig pin pen hen ten tan tap top mop map cap cup cut hut"


def notes(sheet, clues=True):
    return [note.kind for note in review(sheet, Supports(clues=clues))]


@pytest.mark.parametrize(
    ("typed", "foreign"),
    [
        ("farm arm ram", False),
        ("hare hart hark lark", False),
        ("sit sat sit sip", False),
        ("coin loin lawn", False),
        ("a at cat", False),
        (TWENTY, False),
        ("año uño uno", True),
        ("dick dich doch", True),
        ("кот кит кат", True),
    ],
)
def test_a_whole_ladder_is_kept_as_typed(typed, foreign):
    draft = made("ladders", typed, foreign=foreign)
    assert (spelled(draft.sheet), draft.errors, draft.sheet.is_foreign) == ([typed], [], foreign)
    assert NoteKind.UNKNOWN_WORDS not in notes(draft.sheet)


@pytest.mark.parametrize(
    ("words", "typed", "shown"),
    [
        ("es-easy", "leon peon peor", "león peón peor"),
        ("es-easy", "cana caña cama", "cana caña cama"),
        ("fr-easy", "FETE tete bete", "fête tête bête"),
        ("de-easy", "Bar Bär war", "bar bär war"),
    ],
)
def test_a_whole_ladder_gets_its_accents_and_they_are_no_step(words, typed, shown):
    sheet = made("ladders", typed, words=words).sheet
    assert spelled(sheet) == [shown]
    assert sheet.ladders[0].step_kinds[0] == "change"


def test_only_english_has_steps_of_a_sound():
    assert sheet_of("coin loin lawn", words="fr-easy").ladders[0].step_kinds == [
        "change",
        LONG_STEP,
    ]


@pytest.mark.parametrize(("words", "typed"), [("es-easy", "ruta puta pata"), ("fr", "pure pute")])
def test_each_language_has_its_own_offensive_words(words, typed):
    [error] = made("ladders", typed, words=words).errors
    assert "isn’t used on worksheets" in str(error)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        (f"{TWENTY} hat", "That takes 21 words. A page holds 20."),
        ("cat cot", "no rung to fill in"),
        ("ship shit shot", "Line 1: It has a word that isn’t used on worksheets here."),
    ],
)
def test_what_is_refused_is_told_why(typed, fault):
    draft = made("ladders", typed)
    assert not draft.sheet.ladders
    assert fault in str(draft.errors[0])


def test_there_is_a_note_when_own_clues_are_not_printed():
    sheet = sheet_of("cat cot dot", clues={"cot": "Where Sam naps"})
    assert notes(sheet, clues=False) == [NoteKind.CLUES_NOT_PRINTED]
    assert notes(sheet) == []


@pytest.mark.parametrize(
    ("typed", "ends", "unread"),
    [
        ("Word List\ncat dog", ["cat dog"], ["Word List"]),
        ("1,cat,dog\n2,pig,hen", ["cat dog", "pig hen"], []),
        ("walk run\nseed flower", ["walk run", "seed flower"], []),
    ],
)
def test_pairs_are_read_and_joined(typed, ends, unread):
    draft = made("pairs", typed, moves=RESIZE)
    assert [f"{each[0]} {each[-1]}" for each in rungs_of(draft.sheet)] == ends
    assert (draft.errors, [each.text for each in draft.left_out.named]) == ([], unread)
    assert all(map(RESIZE.is_ladder, rungs_of(draft.sheet)))


def test_near_pairs_are_joined_in_different_ways():
    assert not shared_runs(made("pairs", "cat dog\ncat log\nbat dog").sheet)
