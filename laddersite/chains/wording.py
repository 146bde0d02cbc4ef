"""What the chain pages say of steps, faults and plans, in English only."""

from collections.abc import Sequence

from laddersite.core.wording import quoted
from solver.phonics.chains import CHAIN_LENGTHS, sound_alike
from solver.phonics.checking import (
    BadStep,
    BadWord,
    Fault,
    OtherAccent,
    Respelling,
    UnlistedWord,
    Untaught,
)
from solver.phonics.plans import LittleFocus, PlanNote, Repeats, Shortage, Shortened
from solver.phonics.spellings import spellings
from solver.steps import Kind, Step, edits

NUMBER_NAMES = {2: "two", 3: "three", 4: "four", 5: "five"}
BLEND_LABELS = {
    "r-blends": "blends with r, as in frog",
    "l-blends": "blends with l, as in flag",
    "blends": "blends, as in stop and hand",
    "long-blends": "longer blends, as in strap",
}


def instruction(step: Step, before: Sequence[str]) -> str:
    """What the teacher says to take a word with the sounds `before` through a step."""
    if step.kind is Kind.ADD:
        if step.position == 0:
            return f"Add /{step.new}/ at the start."
        if step.position == len(before):
            return f"Add /{step.new}/ at the end."
        return f"Add /{step.new}/ after {sound_at(step.position - 1, before)}."
    if step.kind is Kind.REMOVE:
        return f"Take away {sound_at(step.position, before)}."
    return f"Change {sound_at(step.position, before)} to /{step.new}/."


def sound_at(position: int, sounds: Sequence[str]) -> str:
    """One of a word's sounds, with its place if it comes twice: the last /p/ of pop."""
    sound = sounds[position]
    if sounds.count(sound) == 1:
        return f"/{sound}/"
    if sound not in sounds[:position]:
        return f"the first /{sound}/"
    return f"the {'second' if sound in sounds[position + 1 :] else 'last'} /{sound}/"


def skill_label(name: str) -> str:
    """A skill for a teacher to read: ow as in snow."""
    if name in BLEND_LABELS:
        return BLEND_LABELS[name]
    spelling = spellings()[name]
    return f"{spelling.letters} as in {spelling.example}"


def fault_message(fault: Fault) -> str:
    match fault:
        case BadWord(text, is_offensive=True):
            return f"{quoted(text)} is not for the classroom. Choose another word."
        case BadWord(text):
            return (
                f"We cannot split {quoted(text)} into sounds. "
                "Use English words of one syllable whose letters say their sounds."
            )
        case BadStep(before, after, accent):
            pair = f"{before.text} to {after.text}"
            if sound_alike(before, after, accent):
                return f"{pair} changes no sound. Change, add or take away one."
            old, new = before.sounds(accent), after.sounds(accent)
            count = edits(old, new)
            return (
                f"{pair} changes {NUMBER_NAMES.get(count, count)} sounds, from {'-'.join(old)} to "
                f"{'-'.join(new)}. Change, add or take away just one."
            )


def note_message(note: PlanNote) -> str:
    match note:
        case UnlistedWord(text):
            return f"{quoted(text)} is not in our list, so we sounded it out from its letters."
        case OtherAccent(text):
            return f"{quoted(text)} differs between American and British English."
        case Untaught(text, skills):
            needed = "; ".join(map(skill_label, skills))
            return f"{quoted(text)} needs what is not yet taught: {needed}."
        case Respelling(before, after):
            return f"{quoted(before)} to {quoted(after)} also respells a sound that stays."
        case Shortened(length, wanted):
            return (
                f"These chains have {length} words, not {wanted}: this lesson has too few easy "
                "words for a longer one that is different each day."
            )
        case Repeats(words):
            return f"The days share just {words} words, in different orders."
        case LittleFocus(focused, words, shorter):
            advice = (
                f"Ask for {len(shorter)} words, such as: {', '.join(shorter)}."
                if shorter
                else "Try a shorter chain, or type your own."
            )
            return (
                f"Today’s spelling is in {f'only {focused}' if focused else 'none'} of these "
                f"{words} words, since few easy words with it join up. {advice}"
            )


def shortage_message(shortage: Shortage) -> str:
    skill = shortage.helpful_skill
    advice = f"Adding {skill_label(skill)} would help." if skill else "Add more sounds."
    if shortage.longest not in CHAIN_LENGTHS:
        return f"These sounds are too few for a chain. {advice}"
    return (
        f"The longest chain that we can make of these sounds has {shortage.longest} words, "
        f"not {shortage.wanted}. {advice}"
    )
