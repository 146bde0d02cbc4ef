"""What the teacher is told about a sheet, from the solver's facts."""

from collections.abc import Set

from laddersite.core.sheet_text import as_printed
from laddersite.core.wording import all_of, gettext, ngettext, quoted
from laddersite.lists.wording import left_out_sentence
from solver.languages import Language
from solver.reading.report import Report
from solver.worksheets.recipe import Recipe
from solver.worksheets.review import Note, NoteKind
from solver.worksheets.sheet import MAX_LADDERS
from solver.worksheets.spelling import Unplaced

MAX_PASSED_OVER = 40  # Headings, definitions and the like that are named. The link keeps them.


def lost_words(left_out: Report, offensive: Set[str]) -> list[str]:
    """A sentence on each text that was meant as a word and could not be read."""
    return [left_out_sentence(each, offensive) for each in left_out.named if each.reason.is_loss]


def passed_over(left_out: Report, offensive: Set[str]) -> list[str]:
    """A sentence on each heading, label or definition."""
    named = [each for each in left_out.named if not each.reason.is_loss][:MAX_PASSED_OVER]
    sentences = [left_out_sentence(each, offensive) for each in named]
    total = sum(count for reason, count in left_out.counts.items() if not reason.is_loss)
    if more := total - len(named):
        sentences.append(
            ngettext(
                "We passed over %(count)s more piece of text like these.",
                "We passed over %(count)s more pieces of text like these.",
                more,
            )
        )
    return sentences


def not_placed(word: str, reason: str) -> str:
    """Why a spelling word is not on the sheet. A link of format 2 holds its reason in words."""
    if not reason:
        return gettext("“%(word)s” was in a ladder that you changed or removed.", word=word)
    reasons: dict[str, str] = {
        Unplaced.FULL: gettext(
            "A sheet holds %(most)s ladders, and this one is full.", most=MAX_LADDERS
        ),
        Unplaced.ISLAND: gettext("No everyday word is one step from it."),
        Unplaced.ISLAND_IN_LIST: gettext("No other word of your list is one step from it."),
        Unplaced.DEAD_END: gettext("The few words near it do not make a new ladder of three."),
        Unplaced.NEEDS_RESIZE: gettext(
            "Too few words are one step from it. Adding and removing letters would give it more."
        ),
    }
    why = reasons.get(reason, reason)
    # Translators: The reason is a whole sentence.
    return gettext("“%(word)s” could not be placed. %(reason)s", word=word, reason=why)


def shortage(found: int, recipe: Recipe) -> str:
    """The message that too few ladders were found, naming each choice that limits them."""
    group, length, steps = recipe.group, recipe.length, recipe.steps
    choices = [
        gettext("ages %(low)s to %(high)s", low=group.youngest, high=group.oldest),
        ngettext("%(count)s letter", "%(count)s letters", length) if length else "",
        ngettext("%(count)s step", "%(count)s steps", steps) if steps else "",
        gettext("this theme") if recipe.theme else "",
        "" if recipe.moves.resize else gettext("no adding or taking away letters"),
    ]
    asked = ", ".join(filter(None, choices))
    if not found:
        return gettext(
            "We found no ladder in this word list for: %(choices)s. "
            "Change one of those, or the list.",
            choices=asked,
        )
    return ngettext(
        "We found only %(count)s ladder in this word list for: %(choices)s. "
        "Change one of those, or the list.",
        "We found only %(count)s ladders in this word list for: %(choices)s. "
        "Change one of those, or the list.",
        found,
        choices=asked,
    )


def note_text(note: Note, language: Language) -> str:
    note = note._replace(about=tuple(as_printed(word, language) for word in note.about))
    words = all_of([*map(quoted, note.about)]) if note.about else ""
    match note:
        case NoteKind.UNKNOWN_WORDS, _:
            return gettext(
                "Not in our list: %(words)s. If the spelling is right, all is well.", words=words
            )
        case NoteKind.FOREIGN, _:
            return gettext(
                "Marked as another language, which you can change under Edit. "
                "You can translate the sheet’s own words below."
            )
        case NoteKind.NOT_A_STEP, (before, after):
            return gettext(
                "“%(before)s” and “%(after)s” share too few letters to make a step. "
                "We kept them as you typed them.",
                before=before,
                after=after,
            )
        case NoteKind.SOUND_STEP, (before, after):
            return gettext(
                "“%(before)s” to “%(after)s” is a step of one sound, not one letter, "
                "and its rung says so.",
                before=before,
                after=after,
            )
        case NoteKind.END_GIVEN_AWAY, _:
            return gettext("A title or a clue has the hidden last word in it. Reword it.")
        case NoteKind.NO_CLUE, ():
            return gettext("We have no clues in this language. Write your own under Edit.")
        case NoteKind.NO_CLUE, _:
            return gettext("We have no clue for %(words)s. Write your own under Edit.", words=words)
        case NoteKind.REPEATED, _:
            return gettext(
                "You have had these ends before: we have no new pair left for this theme and age."
            )
        case NoteKind.CLUES_NOT_PRINTED, _:
            return gettext(
                "Your clues are kept but not printed. To print them, tick “A clue for each rung”."
            )
    return ngettext(
        "One of its answers is printed in ladder %(numbers)s.",
        "One of its answers is printed in ladders %(numbers)s.",
        len(note.about),
        numbers=all_of(note.about),
    )
