"""Hints, in words."""

from laddersite.core.sheet_text import as_printed
from laddersite.core.steps import capital, exact_instruction, instruction
from laddersite.core.wording import gettext, ngettext, with_full_stop
from solver.languages import Language
from solver.puzzles import hints
from solver.steps import Kind, Step


def hint_text(hint: hints.Hint, language: Language) -> str:
    match hint:
        case hints.StepsLeft():
            left, undo = steps_left(hint, language), gettext("Undo would give a shorter ladder.")
            return f"{left} {undo}" if hint.undo_is_shorter else left
        case hints.GoBack():
            return go_back(hint, language)
        case hints.WhatToDo(step=Step(kind=Kind.REMOVE)):
            return instruction(Kind.REMOVE)  # To say which letter would give the word away.
        case hints.WhatToDo(before, Step() as step):
            return exact_instruction(before, step)
        case hints.WhatToDo():
            return ngettext(
                "More than one letter changes. The word has %(count)s letter.",
                "More than one letter changes. The word has %(count)s letters.",
                hint.length,
            )
        case hints.Clue(text):
            return gettext("Clue: %(clue)s", clue=with_full_stop(text))
        case hints.LetterToRemove(before, step):
            return exact_instruction(before, step)
        case hints.HalfOfAlphabet():
            return half_of_alphabet(hint)
        case hints.NewLetter(letter):
            return gettext("The new letter is %(letter)s.", letter=capital(letter))
        case hints.FirstNewLetter(letter):
            return gettext("The first new letter is %(letter)s.", letter=capital(letter))
        case hints.FirstLetter(letter):
            return gettext("It begins with %(letter)s.", letter=capital(letter))
        case hints.NextWord(word):
            return gettext("Try “%(word)s”.", word=as_printed(word, language))


def steps_left(hint: hints.StepsLeft, language: Language) -> str:
    word = as_printed(hint.word, language)
    if hint.harder_words_are_shorter:
        return ngettext(
            "From “%(word)s” you can finish in %(count)s step, or fewer with harder words.",
            "From “%(word)s” you can finish in %(count)s steps, or fewer with harder words.",
            hint.steps,
            word=word,
        )
    return ngettext(
        "From “%(word)s” you can finish in %(count)s step.",
        "From “%(word)s” you can finish in %(count)s steps.",
        hint.steps,
        word=word,
    )


def go_back(hint: hints.GoBack, language: Language) -> str:
    word = as_printed(hint.word, language)
    if hint.is_off_sheet:
        why = gettext("The sheet’s ladder goes another way.")
    else:
        why = gettext("No word of this puzzle’s list leads on from “%(word)s”.", word=word)
    how_far = ngettext(
        "Undo %(count)s rung, back to “%(word)s”.",
        "Undo %(count)s rungs, back to “%(word)s”.",
        hint.rungs,
        word=as_printed(hint.back_to, language),
    )
    return f"{why} {how_far}"


def half_of_alphabet(hint: hints.HalfOfAlphabet) -> str:
    ends = {"first": capital(hint.letters[0]), "last": capital(hint.letters[-1])}
    if hint.is_first:
        return gettext(
            "The new letter is in the first half of the alphabet, %(first)s to %(last)s.", **ends
        )
    return gettext(
        "The new letter is in the second half of the alphabet, %(first)s to %(last)s.", **ends
    )
