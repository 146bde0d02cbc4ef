"""What a teacher asks of the ladders that we choose."""

from collections.abc import Iterable
from dataclasses import dataclass

from solver.steps import CLASSIC, Moves
from solver.words import MAX_LETTERS, Ladder
from solver.worksheets.ages import AGES, AgeGroup

PICTURE_THEME = "pictures"  # A theme beside those of themes.tsv.
MAX_EARLIER = 300  # Pairs. A link holds them in about 2,000 characters.

Pair = tuple[str, str]  # A ladder's ends, in alphabetical order.


@dataclass(frozen=True, slots=True)
class Recipe:
    age: int = 7
    theme: str = ""
    length: int = 0  # Letters in the first word; 0 for whatever suits the age.
    steps: int = 0  # 0 for whatever suits the age.
    moves: Moves = CLASSIC
    earlier: tuple[Pair, ...] = ()  # Of the teacher's earlier sheets, oldest first.

    @property
    def group(self) -> AgeGroup:
        return AGES[self.age]


def ends(ladder: Ladder) -> Pair:
    return min(ladder[0], ladder[-1]), max(ladder[0], ladder[-1])


def pairs_text(pairs: Iterable[Pair]) -> str:
    """Pairs as links and the browser keep them: "cat-dog,hen-pig"."""
    return ",".join(map("-".join, pairs))


def read_pairs_text(text: str) -> tuple[Pair, ...]:
    """The latest pairs in such a text, each once. Anything else in it is passed over."""
    words = (each.strip().partition("-")[::2] for each in reversed(text.split(",")))
    pairs = dict.fromkeys(ends(two) for two in words if all(map(is_short_word, two)))
    return tuple(reversed([*pairs][:MAX_EARLIER]))


def is_short_word(text: str) -> bool:
    return text.isalpha() and len(text) <= MAX_LETTERS
