import pytest

from laddersite.core.sheet_text import instruction_line, prompts
from solver.worksheets.sheet import Supports
from tests.solver.worksheets.making import sheet_of

CLUES = Supports(clues=True)


@pytest.mark.parametrize(
    ("ladder", "said"),
    [
        ("farm arm ram rim", "Take away one letter. Rearrange the letters. Change one letter."),
        ("at cat dog", "Add one letter. Make a new word."),
        ("coin loin lawn", "Change one sound. Change one sound."),
        ("chip chick sick", "Change one sound. Change one sound."),
        ("rain rake ache", "Change one sound. Take away one sound."),
    ],
)
def test_each_rung_says_what_to_do(ladder, said):
    sheet = sheet_of(ladder)
    rungs = prompts(sheet, sheet.ladders[0], Supports())
    assert " ".join(each.instruction for each in rungs[1:]) == said


def test_with_clues_off_rungs_say_what_to_do_unless_the_whole_sheet_has_one_rule():
    def said(*others):
        sheet = sheet_of("cat cot dot", *others)
        return prompts(sheet, sheet.ladders[0], Supports())[1].instruction

    assert (said("pig pin pen"), said("at cat cot")) == ("", "Change one letter.")


def test_the_instruction_is_true_of_the_ladders():
    assert instruction_line(sheet_of("cat cot dot"), CLUES).startswith("Change one letter to")
    assert instruction_line(sheet_of("at cat cot"), CLUES).startswith("Change or add one letter to")
    assert instruction_line(sheet_of("coin loin lawn"), CLUES).startswith("Change one sound to")


def test_a_foreign_ladder_gets_no_clue_or_picture_of_ours():
    sheet = sheet_of("paz pan van", foreign=["paz pan van"])
    rungs = prompts(sheet, sheet.ladders[0], Supports(clues=True, pictures=True))
    assert not any(each.clue or each.picture for each in rungs)


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        ("real run", "Take away the last three letters, then add two."),
        ("party pantry", "Take away letters 3 and 4, then add three there."),
        ("dress address", "Add two letters at the start."),
        ("care careless", "Add four letters at the end."),
        ("cart carpet", "Add two letters after letter 3."),
        ("carpet cart", "Take away letters 4 and 5."),
        ("transport port", "Take away the first five letters."),
        ("timeless time", "Take away the last four letters."),
        ("plant rant", "Take away the first two letters, then add one."),
        (
            "happy unhappily",
            "Add two letters at the start. Take away the last letter, then add three.",
        ),
        ("stare tar", "Take away the first letter. Take away the last letter."),
    ],
)
def test_a_long_step_says_exactly_what_to_do(pair, said):
    sheet = sheet_of(f"{pair} zzz")
    assert prompts(sheet, sheet.ladders[0], Supports())[1].instruction == said


def test_a_long_step_marks_all_its_new_letters():
    sheet = sheet_of("dress address addressed")
    assert prompts(sheet, sheet.ladders[0], Supports(mark=True))[1].marked_boxes == (0, 1)


def test_the_teachers_wording_of_other_steps_covers_long_ones():
    sheet = sheet_of("dress address addressed", phrases={"other": "Nieuw woord"})
    assert prompts(sheet, sheet.ladders[0], Supports())[1].instruction == "Nieuw woord"
