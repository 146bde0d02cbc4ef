"""Why a word was refused, in words."""

from collections.abc import Iterable

from laddersite.core.sheet_text import as_printed
from laddersite.core.wording import any_of, gettext, ngettext, worded
from solver.errors import InputError, shortened
from solver.puzzles.game import Game
from solver.puzzles.refusals import Reason, Refusal
from solver.steps import Moves
from solver.words import word_length


def refusal_text(game: Game) -> str:
    """Why the game's last word was refused; "" if it was not."""
    refusal, rules = game.attempt.refusal, game.rules
    if refusal is None:
        return ""
    if isinstance(refusal, InputError):
        return worded(refusal)
    words = shortened(refusal.word), game.attempt.ladder[-1], rules.end
    word, before, end = (as_printed(each, rules.language) for each in words)
    if refusal.reason is Reason.MISSES_BOXES:
        return wrong_length(word, word_length(refusal.word), [refusal.number])
    refusal = refusal._replace(word=word)
    return not_a_step(refusal, before, rules.moves) or not_allowed(refusal, end)


def not_a_step(refusal: Refusal, before: str, moves: Moves) -> str:
    """The sentence for a word that is not a step from the one `before`; otherwise ""."""
    reason, word, count = refusal
    match reason:
        case Reason.SAME_WORD:
            return gettext(
                "“%(word)s” is the same as the word before it. Change one letter.", word=word
            )
        case Reason.TOO_MANY_CHANGES if moves.anagram:
            # Translators: the count is 2 or more.
            return gettext(
                "“%(before)s” to “%(word)s” changes %(count)s letters. "
                "Change just one, or rearrange the same letters.",
                before=before,
                word=word,
                count=count,
            )
        case Reason.TOO_MANY_CHANGES:
            # Translators: the count is 2 or more.
            return gettext(
                "“%(before)s” to “%(word)s” changes %(count)s letters. Change just one.",
                before=before,
                word=word,
                count=count,
            )
        case Reason.MORE_THAN_ADDING:
            return gettext(
                "“%(before)s” to “%(word)s” is more than one step. "
                "Add one letter and leave the rest in order.",
                before=before,
                word=word,
            )
        case Reason.MORE_THAN_REMOVING:
            return gettext(
                "“%(before)s” to “%(word)s” is more than one step. "
                "Remove one letter and leave the rest in order.",
                before=before,
                word=word,
            )
        case Reason.WRONG_LENGTH:
            length = word_length(before)
            lengths = range(max(length - 1, 1), length + 2) if moves.resize else [length]
            return wrong_length(word, count, lengths)
    return ""


def wrong_length(word: str, count: int, lengths: Iterable[int]) -> str:
    # Translators: `lengths` is a number of letters, such as "3" or "2, 3 or 4".
    return ngettext(
        "“%(word)s” has %(count)s letter. Enter a word of %(lengths)s.",
        "“%(word)s” has %(count)s letters. Enter a word of %(lengths)s.",
        count,
        word=word,
        lengths=any_of([*map(str, lengths)]),
    )


def not_allowed(refusal: Refusal, end: str) -> str:
    """The sentence for a word that this puzzle will not take."""
    reason, word, count = refusal
    sentences = {
        Reason.OFFENSIVE: gettext("That word isn’t used in puzzles here. Try another."),
        Reason.ALREADY_USED: gettext(
            "You have already used “%(word)s”. Try a new word.", word=word
        ),
        Reason.AVOIDED: gettext("This puzzle avoids “%(word)s”. Find another way.", word=word),
        Reason.NOT_LISTED: gettext("“%(word)s” is not in our list. Try another word.", word=word),
        Reason.NOT_IN_OWN_LIST: gettext(
            "“%(word)s” is not a word in this puzzle’s own list. Try another.", word=word
        ),
        Reason.PAST_THE_END: gettext(
            "The ladder ends at “%(end)s”, so “%(word)s” is not needed.", end=end, word=word
        ),
        Reason.TOO_MANY_RUNGS: gettext(
            "A ladder can have %(most)s rungs at most. Undo some.", most=count
        ),
        Reason.NOT_ON_SHEET: gettext("“%(word)s” is not on this sheet.", word=word),
        Reason.NOT_THE_SET_WORD: gettext(
            "“%(word)s” is not this rung’s word. More than one letter changes here.", word=word
        ),
        Reason.NOT_THE_END: gettext("The last word is “%(end)s”.", end=end),
        Reason.END_TOO_SOON: ngettext(
            "Not yet! There is %(count)s rung to fill.",
            "Not yet! There are %(count)s rungs to fill.",
            count,
        ),
        Reason.MISSES_CLUE: gettext(
            "“%(word)s” is a good step, but it doesn’t fit the clue. Have another go.", word=word
        ),
        Reason.MISSES_NEXT_CLUE: gettext(
            "“%(word)s” is a good step, but it doesn’t lead to the next clue. Have another go.",
            word=word,
        ),
        Reason.MISSES_HIDDEN_END: gettext(
            "“%(word)s” is a good step, but this ladder needs another word here.", word=word
        ),
        Reason.MISSES_END: gettext(
            "“%(word)s” is a good step, but the last rung must be one step from “%(end)s”.",
            word=word,
            end=end,
        ),
    }
    return sentences[reason]
