"""The pages of a phonics chain: the teacher's, the printed ones and the projector's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from laddersite.chains.rows import SoundRow, sound_rows
from laddersite.chains.wording import BLEND_LABELS, note_message, shortage_message, skill_label
from laddersite.core.forms import FormState
from laddersite.core.links import Action, Params, State, link, url
from laddersite.core.projector import Projector, steps_shown
from solver.once import once
from solver.phonics.chains import CHAIN_LENGTHS, cards
from solver.phonics.lessons import OTHER_NAMES, PROGRAMMES, Lesson, lessons
from solver.phonics.plans import CHAINS_A_WEEK, Plan
from solver.phonics.spellings import spellings
from solver.words import split_words

CARDS_ACROSS, CARDS_DOWN = 8, 9  # What fits on both A4 and Letter.
SPLIT_CARD = 3  # The width of a_e, whose gap takes another card.


@dataclass(frozen=True, slots=True)
class FormChoices:
    """What the form offers, each under its heading."""

    lessons: Mapping[str, Mapping[str, str]]
    skills: Mapping[str, Mapping[str, str]]
    lengths: range = CHAIN_LENGTHS


@dataclass(frozen=True, slots=True)
class ChainResult:
    """A plan as the pages show it. Its links hold its words, so they always open the same ones."""

    plan: Plan
    lesson: Lesson
    lesson_params: Params
    seed: int

    @property
    def title(self) -> str:
        return self.lesson.title or ("Word chain" if len(self.plan.chains) == 1 else "Word chains")

    @property
    def days(self) -> list[list[SoundRow]]:
        """Each chain's rows."""
        return [sound_rows(chain) for chain in self.plan.chains]

    @property
    def notes(self) -> list[str]:
        return [note_message(note) for note in self.plan.notes]

    @property
    def shortage(self) -> str:
        return shortage_message(self.plan.shortage) if self.plan.shortage else ""

    @property
    def params(self) -> Params:
        words = ";".join(",".join(chain.texts) for chain in self.plan.chains)
        return {**self.lesson_params, "seed": str(self.seed or ""), "words": words}

    @property
    def next_params(self) -> Params:
        """The parameters that ask for chains unlike these."""
        return {"seed": str(self.seed + 1), "unlike": self.params["words"]}

    def link(self, route: str, **changes: object) -> str:
        return link(url(route), self.params, **changes)

    def another(self, count: int) -> str:
        return self.link("chains:chain", words="", count=count, **self.next_params)


@dataclass(frozen=True, slots=True)
class ChainPage:
    form: FormState
    choices: FormChoices
    result: ChainResult | None = None
    origin: str = ""
    is_typing: bool = False  # The teacher is checking or editing words of their own.
    week: int = CHAINS_A_WEEK

    @property
    def typed_words(self) -> str:
        """The text of the box. A link's words are laid out a chain to a line."""
        typed = self.form.typed["words"]
        is_from_link = self.result and typed == self.result.params["words"]
        return typed.replace(",", " ").replace(";", "\n") if is_from_link else typed

    def ticked(self, field: str) -> set[str]:
        return {OTHER_NAMES.get(name, name) for name in split_words(self.form.typed[field].lower())}


@dataclass(frozen=True, slots=True)
class CardsPage:
    result: ChainResult
    cards: Sequence[str]
    sets: int  # How many pupils one page serves.


@dataclass(frozen=True, slots=True)
class ProjectedChain:
    projector: Projector
    rows: Sequence[SoundRow]
    heading: str = "Word chain"


def cards_page(result: ChainResult) -> CardsPage:
    widest_first = sorted(cards(result.plan.chains), key=lambda card: "_" not in card)
    width = sum(SPLIT_CARD if "_" in card else 1 for card in widest_first)
    return CardsPage(result, widest_first, max(CARDS_DOWN // ceil(width / CARDS_ACROSS), 1))


def projected_chain(result: ChainResult, params: Params) -> ProjectedChain:
    """The chain that the parameter `chain` picks, or a ValueError."""
    count, number = len(result.plan.chains), params.get("chain") or "1"
    if number not in map(str, range(1, count + 1)):
        raise ValueError(f"These chains are numbered 1 to {count}.")
    rows = result.days[int(number) - 1]
    projector = Projector(
        url("chains:present"),
        State({**result.params, "chain": number}),
        steps=len(rows) - 1,
        shown=steps_shown(params, len(rows) - 1),
        leave=Action(result.link("chains:chain")),
        number=int(number),
        count=count,
        number_param="chain",
    )
    return ProjectedChain(projector, rows)


@once
def choices() -> FormChoices:
    groups = groupby(spellings().values(), lambda spelling: spelling.group.capitalize())
    skills = {group: {each.name: skill_label(each.name) for each in some} for group, some in groups}
    return FormChoices(
        {
            programme.title: {name: each.title for name, each in lessons(programme).items()}
            for programme in PROGRAMMES
        },
        skills | {"Blends": BLEND_LABELS},
    )
