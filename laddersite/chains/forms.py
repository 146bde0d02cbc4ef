"""The form for a phonics chain: a lesson or ticked spellings, or a teacher's own words."""

from django import forms

from laddersite.core.forms import TypedForm, number_field, text_field
from laddersite.core.links import Params
from laddersite.core.wording import quoted
from solver.phonics.chains import CHAIN_LENGTHS
from solver.phonics.lessons import Lesson, lesson, skill, skills
from solver.phonics.making import USUAL_LENGTH
from solver.phonics.plans import CHAINS_A_WEEK, ChainOptions
from solver.phonics.spellings import Accent
from solver.reading.ladders import read_ladders
from solver.reading.report import EVERY_WORD
from solver.words import Ladder, read_word, split_words

MAX_SEED = 100  # Characters.
MAX_CHAINS_TEXT = 2_000  # Characters: a week of the longest chains, with arrows and numbers.


class ChainForm(TypedForm):
    lesson = text_field()
    taught = text_field()
    focus = text_field()
    accent = forms.ChoiceField(
        choices=[(accent.value, accent.value) for accent in Accent],
        initial=Accent.AMERICAN.value,
        error_messages={"invalid_choice": "Choose an accent: us or uk."},
    )
    length = number_field("words", CHAIN_LENGTHS, USUAL_LENGTH)
    count = number_field("chains", range(1, CHAINS_A_WEEK + 1), 1)
    seed = text_field()
    unlike = text_field()
    words = text_field()

    options: ChainOptions
    typed_chains: list[Ladder]

    def __init__(self, params: Params) -> None:
        super().__init__(params)
        # The buttons that make chains send `count`, and leave a typed chain unchecked.
        self.is_check = "check" in params or ("count" not in params and bool(params.get("words")))

    def clean(self) -> None:
        chosen = self.read("lesson", lambda name: lesson(name.lower()) if name else None)
        taught, focus = self.read("taught", read_skills), self.read("focus", read_skills)
        seed, unlike = self.read("seed", read_seed), self.read("unlike", read_chains)
        typed = self.read("words", read_typed) if self.is_check else []
        if self.errors:
            return
        if self.is_check and not typed:
            self.add_error("words", "Enter a chain, such as: sip ship shop.")
        elif not (typed or chosen or taught or focus):
            self.add_error("lesson", "Choose a lesson, or tick the spellings that you have taught.")
        data = self.cleaned_data
        today = (chosen or Lesson(Accent(data["accent"]))).plus(taught or (), focus or ())
        self.options = ChainOptions(today, data["length"], seed or 0, data["count"], unlike or ())
        self.typed_chains = typed or []

    def lesson_params(self) -> dict[str, str]:
        """The parameters that ask for this lesson again, as briefly as they can."""
        today, data = self.options.lesson, self.cleaned_data
        return {
            "lesson": today.name,
            "taught": ",".join(read_skills(data["taught"])),
            "focus": ",".join(read_skills(data["focus"])),
            "accent": "" if today.name or today.accent is Accent.AMERICAN else today.accent,
            "length": "" if data["length"] == USUAL_LENGTH else str(data["length"]),
        }


def read_skills(text: str) -> list[str]:
    names = {skill(piece) for piece in split_words(text.lower())}
    return [name for name in skills() if name in names]


def read_seed(text: str) -> int:
    if text and not (text.isdecimal() and len(text) <= MAX_SEED):
        raise ValueError("The seed must be a whole number, such as 7.")
    return int(text or 0)


def read_typed(text: str) -> list[Ladder]:
    """The chains to check, each of a length that we can show."""
    chains = read_chains(text)
    for chain in chains:
        if len(chain) not in CHAIN_LENGTHS:
            raise ValueError(
                f"{quoted(' '.join(chain))} is too {'short' if len(chain) == 1 else 'long'}. "
                f"Enter a chain of {CHAIN_LENGTHS[0]} to {CHAIN_LENGTHS[-1]} words."
            )
    return chains


def read_chains(text: str) -> list[Ladder]:
    """A chain for each line, or between semicolons. A column of single words is one chain.

    >>> read_chains("At, sat; sip -> ship"), read_chains("at\\nsat")
    ([('at', 'sat'), ('sip', 'ship')], [('at', 'sat')])
    """
    if len(text) > MAX_CHAINS_TEXT:
        raise ValueError(
            f"That is too long. Enter up to {CHAINS_A_WEEK} chains of {CHAIN_LENGTHS[-1]} words."
        )
    found = read_ladders(text.replace(";", "\n"), EVERY_WORD.name)
    chains = [tuple(map(read_word, each.words)) for each in found.ladders]
    if len(chains) > CHAINS_A_WEEK:
        raise ValueError(f"That is {len(chains)} chains. Enter up to {CHAINS_A_WEEK}, one a line.")
    return chains
