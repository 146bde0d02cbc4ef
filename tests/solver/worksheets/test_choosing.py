from random import Random

import pytest

from solver.languages import ENGLISH, LANGUAGES
from solver.steps import CLASSIC
from solver.worksheets.ages import AGES, has_real_clue
from solver.worksheets.editing import Edits, Verb, edited
from solver.worksheets.recipe import PICTURE_THEME, ends, read_pairs_text
from solver.worksheets.review import NoteKind, review
from solver.worksheets.sheet import NO_RULE, Supports
from tests.solver.worksheets.making import RESIZE, made, rungs_of, shared_runs

RELATED = {ends(ladder) for ladders in ENGLISH.themes.values() for ladder in ladders}


@pytest.mark.parametrize("moves", [CLASSIC, RESIZE], ids=["classic", "resize"])
@pytest.mark.parametrize(("years", "known_by"), [(5, 6), (7, 8), (9, 9)])
def test_a_full_sheet_is_varied_clued_and_in_words_for_the_age(years, known_by, moves):
    sheet = made("generate", count=30, age=years, moves=moves).sheet
    assert len(rungs_of(sheet)) == 30
    assert all(map(moves.is_ladder, rungs_of(sheet))) == (years < 9 or moves == CLASSIC)
    assert max(ENGLISH.age(word) for ladder in rungs_of(sheet) for word in ladder) <= known_by
    assert all(has_real_clue(word, ENGLISH) for word in sheet.answers)
    assert not shared_runs(sheet)


@pytest.mark.parametrize("years", AGES)
def test_the_usual_sheet_has_ends_that_belong_together_and_no_word_twice(years):
    for seed in range(5):
        sheet = made("generate", "", AGES[years].ladders, seed, age=years, moves=RESIZE).sheet
        words = [word for ladder in rungs_of(sheet) for word in ladder]
        assert len(RELATED.intersection(map(ends, rungs_of(sheet)))) >= (3 if years == 7 else 2)
        assert len(set(words)) == len(words)


@pytest.mark.parametrize("years", AGES)
def test_the_smallest_themes_fill_the_usual_sheet(years):
    for theme in (PICTURE_THEME, "colours", "weather"):
        draft = made("generate", count=AGES[years].ladders, age=years, theme=theme, moves=RESIZE)
        assert len(draft.sheet.ladders) == AGES[years].ladders, theme
        pairs = {*map(ends, rungs_of(draft.sheet))}
        assert theme == PICTURE_THEME or pairs <= {*map(ends, ENGLISH.themes[theme])}


@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_every_theme_but_colours_fills_the_youngest_childrens_sheet(code):
    asked = {"count": AGES[5].ladders, "words": f"{code}-easy", "age": 5, "moves": RESIZE}
    for theme in LANGUAGES[code].themes:
        found = len(made("generate", theme=theme, **asked).sheet.ladders)
        assert found >= (2 if theme == "colours" else AGES[5].ladders), theme


@pytest.mark.parametrize("words", ["easy", "es-easy", "fr-easy", "de-easy"])
def test_every_picture_word_has_a_picture_even_after_a_swap(words):
    sheet = made("generate", count=4, words=words, theme=PICTURE_THEME, moves=RESIZE).sheet
    swap = edited(sheet, Edits(verb=Verb.SWAP, number=1), clued=True, chance=Random(0))
    assert (len(sheet.ladders), swap.errors) == (4, {})
    assert sheet.language.pictures.keys() >= sheet.words | swap.sheet.words


def term(weeks=12, **recipe):
    """Sheets that each know the pairs of those before."""
    sheets, earlier = [], ()
    for week in range(weeks):
        sheets.append(made("generate", "", 4, week, moves=RESIZE, earlier=earlier, **recipe).sheet)
        earlier += tuple(map(ends, rungs_of(sheets[-1])))
    return sheets


def test_twelve_sheets_repeat_no_pair_and_have_enough_to_do():
    ladders = [ladder for sheet in term(age=7) for ladder in rungs_of(sheet)]
    assert len(RELATED.intersection(map(ends, ladders))) == 48
    assert min(map(len, ladders)) - 2 >= 4


def test_a_pair_comes_again_only_when_its_theme_is_used_up_and_the_teacher_is_told():
    sheets = term(weeks=4, words="es-easy", theme="weather")
    pairs = [ends(ladder) for sheet in sheets for ladder in rungs_of(sheet)]
    assert len(set(pairs[:12])) == 12
    assert set(pairs) == {*map(ends, LANGUAGES["es"].themes["weather"])}
    told = [NoteKind.REPEATED in {note.kind for note in review(s, Supports())} for s in sheets]
    assert told == [False, False, False, True]


def test_the_oldest_write_mostly_long_words_that_are_learned_late():
    answers = [word for sheet in term(weeks=3, age=9) for word in sheet.answers]
    assert sum(len(word) >= 5 and ENGLISH.age(word) >= 8 for word in answers) > 0.6 * len(answers)


def test_the_youngest_get_first_words_or_pictured_ones_and_short_clues():
    words = {word for sheet in term(weeks=6, age=5) for word in sheet.words}
    assert all(ENGLISH.age(word) == 4 or word in ENGLISH.pictures for word in words)
    assert max(len(ENGLISH.clue(word).split()) for word in words) <= 12


def test_earlier_pairs_are_read_leniently():
    assert read_pairs_text("dog-cat,,x,1-2,hen-pig, cat-dog") == (("hen", "pig"), ("cat", "dog"))


@pytest.mark.parametrize("seed", range(3))
def test_long_ladders_do_not_crowd_through_the_same_words(seed):
    sheet = made("generate", seed=seed, length=3, steps=10).sheet
    assert [len(ladder) for ladder in rungs_of(sheet)] == [11] * 6
    assert not shared_runs(sheet)


@pytest.mark.parametrize("years", AGES)
@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_each_language_fills_the_usual_sheet_with_clued_words_for_the_age(code, years):
    language, group = LANGUAGES[code], AGES[years]
    sheet = made("generate", "", group.ladders, words=f"{code}-easy", age=years, moves=RESIZE).sheet
    assert len(sheet.ladders) == group.ladders
    assert not any(NO_RULE in ladder.step_kinds for ladder in sheet.ladders)
    assert max(map(language.age, sheet.words)) <= group.known_by
    assert all(map(language.clue, sheet.answers))


def test_regional_spellings_are_avoided():
    sheets = (made("generate", count=30, seed=seed, moves=RESIZE).sheet for seed in range(2))
    assert not {"mold", "gray", "grey"} & {word for sheet in sheets for word in sheet.answers}
