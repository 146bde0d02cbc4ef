"""What a sheet says to pupils, on paper, on the board and on the projector.

It is in the language of the sheet's words, whatever the page's is.
"""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from django.utils import translation

from laddersite.core import steps
from laddersite.core.wording import gettext, switched_to
from solver.languages import Language
from solver.steps import CLASSIC, Kind, Rung, rungs
from solver.worksheets.sheet import LONG_STEP, NO_RULE, Sheet, SheetLadder, Supports

INSTRUCTION = "instruction"  # The line under the title. Ours depends on the ladders.
LABELS = ("name", "date", "start", "finish", "bank")
SOUND_STEPS = {  # Only English ladders have them.
    "change-sound": "Change one sound.",
    "add-sound": "Add one sound.",
    "remove-sound": "Take away one sound.",
}
STEP_KINDS = (*map(str, Kind), *SOUND_STEPS, NO_RULE)
# The phrases that a teacher may replace, each with the most characters that there is room for.
PHRASE_LIMITS = {INSTRUCTION: 160} | dict.fromkeys(LABELS, 20) | dict.fromkeys(STEP_KINDS, 40)


@dataclass(frozen=True, slots=True)
class Prompt:
    """A rung, with as much help as the teacher chose to give."""

    rung: Rung  # Its step is None where no move of letters leads to it: loin to lawn.
    is_answer: bool = False
    instruction: str = ""
    clue: str = ""
    picture: str = ""  # A path under static/.
    picture_text: str = ""  # For those who cannot see it. It does not give the answer away.
    marked_boxes: tuple[int, ...] = ()  # The empty boxes that stand out.
    marked_letters: tuple[int, ...] = ()  # The positions of the letters that its step brings.

    @property
    def opens_with_gap(self) -> bool:
        """Whether its clue's first letter must not be made a capital: ___ upon a time."""
        return bool(re.match(r"\W*_", self.clue))


def in_language_of(sheet: Sheet) -> AbstractContextManager[None]:
    """A context in which sentences, and the links that `url` gives, are in the sheet's language."""
    return switched_to(sheet.language)


def prompts(sheet: Sheet, ladder: SheetLadder, supports: Supports) -> list[Prompt]:
    """A prompt for each word of the ladder, the printed ends among them."""
    language, blanks = ladder.language, len(ladder.blanks(supports))
    # Without clues, a sheet of one-letter changes needs only the line under its title.
    says_how = supports.clues or not all(CLASSIC.is_ladder(each.plain) for each in sheet.ladders)
    instructions, long_steps = ["", *step_instructions(sheet, ladder)], [None, *ladder.long_steps]

    def prompt(at: int, rung: Rung) -> Prompt:
        word, is_answer = rung.word, 0 < at <= blanks
        new_letters = step.marked if (step := rung.step or long_steps[at]) else ()
        picture = language.pictures.get(word) if supports.pictures else None
        clue = ladder.clues.get(word, "") if picture or not is_answer else ladder.clue(word)
        return Prompt(
            rung,
            is_answer,
            instructions[at] if says_how else "",
            clue=clue if supports.clues else "",
            picture=f"pictures/{picture}.svg" if picture else "",
            picture_text=language.clue(word) if picture and is_answer else "",
            marked_boxes=new_letters if is_answer and supports.mark else (),
            marked_letters=new_letters,
        )

    return [prompt(*each) for each in enumerate(rungs(ladder.words, language.plain))]


def step_instructions(sheet: Sheet, ladder: SheetLadder) -> list[str]:
    """What each step says. The teacher's wording of NO_RULE also replaces that of a long step."""
    said = phrases(sheet)
    is_ours = said[NO_RULE] and NO_RULE not in sheet.phrases
    with in_language_of(sheet):
        return [
            steps.long_instruction(long)
            if long and kind == LONG_STEP and is_ours
            else said.get(kind, said[NO_RULE])
            for kind, long in zip(ladder.step_kinds, ladder.long_steps, strict=True)
        ]


def bank(ladders: Sequence[SheetLadder]) -> list[str]:
    """A word for each blank, alphabetically. A hidden last word stays a secret."""
    answers = [word for ladder in ladders for word in ladder.answers]
    return sorted(answers, key=ladders[0].language.alphabetical)


def as_printed(text: str, language: Language) -> str:
    """Words as we show them: all in capitals, where a noun in lower case is misspelt."""
    return "".join(map(steps.capital, text)) if language.capitalises_nouns else text


def title(sheet: Sheet, given: str) -> str:
    with in_language_of(sheet):
        return given or gettext("Word ladders")


def phrases(sheet: Sheet) -> dict[str, str]:
    """Each label and each kind of step as the sheet prints it.

    A foreign sheet with its own instruction line drops all our phrases but Name and Date.
    """
    ours = default_phrases(sheet)
    if sheet.is_foreign and INSTRUCTION in sheet.phrases:
        ours = dict.fromkeys(ours, "") | {name: ours[name] for name in ("name", "date")}
    return {name: sheet.phrases.get(name) or text for name, text in ours.items()}


def default_phrases(sheet: Sheet) -> dict[str, str]:
    with in_language_of(sheet):
        return {
            # Translators: Before the line on which a pupil writes their name.
            "name": gettext("Name"),
            "date": gettext("Date"),
            # Translators: A short noun, printed beside a ladder's first word.
            "start": translation.pgettext("end of a ladder", "Start"),
            # Translators: A short noun, printed beside a ladder's last word.
            "finish": translation.pgettext("end of a ladder", "Finish"),
            # Translators: Before the list of answers that pupils may choose from.
            "bank": gettext("Word bank"),
            **{kind: steps.instruction(kind) for kind in Kind},
            **SOUND_STEPS,
            NO_RULE: gettext("Make a new word."),
        }


def instruction_line(sheet: Sheet, supports: Supports) -> str:
    """The line under the title: the teacher's, or else one that is true of these ladders."""
    if own := sheet.phrases.get(INSTRUCTION):
        return own
    kinds = {kind for ladder in sheet.ladders for kind in ladder.step_kinds}
    with in_language_of(sheet):
        sentences = [rule_for(kinds)]
        if any(ladder.changes_accents for ladder in sheet.ladders):
            # Translators: For pupils, after the rule, on a sheet with a step such as pâle to pavé.
            sentences.append(gettext("Accents may change too."))
        if supports.mark and LONG_STEP in kinds:
            sentences.append(gettext("The heavy boxes get the new letters."))
        elif supports.mark:
            sentences.append(gettext("The heavy box gets the new letter."))
        if supports.bank and supports.hidden_end:
            sentences.append(gettext("The last word is not in the word bank."))
    return " ".join(sentences)


def rule_for(kinds: set[str]) -> str:
    """The one sentence that is true of all these kinds of step."""
    if kinds == {"change-sound"}:
        return "Change one sound to make each new word."
    if kinds <= SOUND_STEPS.keys():
        return "Change, add or take away one sound to make each new word."
    match sorted(kinds):
        case [Kind.CHANGE]:
            return gettext("Change one letter to make each new word.")
        case [Kind.ADD, Kind.CHANGE]:
            return gettext("Change or add one letter to make each new word.")
        case [Kind.CHANGE, Kind.REMOVE]:
            return gettext("Change or take away one letter to make each new word.")
    if kinds <= {Kind.CHANGE, Kind.ADD, Kind.REMOVE}:
        return gettext("Change, add or take away one letter to make each new word.")
    return gettext("Do what the rung says to make each new word.")
