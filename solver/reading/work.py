"""The limit on reading a list. It counts work and never time, so a link has one answer.

A unit is about a microsecond, and is what each line end, space or punctuation mark costs.
"""

import string

from solver.errors import InputError

MAX_WORK = 2_700_000
ROW_COST = 4  # A line that is more than a word, and so may be a heading, a label or cells.
PIECE_COST = 3  # A word that has to be cut out of other text.
ODDITY_COST = 8  # A cell that has to be cut up, and any entry but a word of simple letters.
RUNG_COST = 10  # A word of the ladder's length, for its share of the search.
NOT_SIGNS = (string.ascii_letters + string.digits).encode() + bytes(range(128, 256))


class Work:
    """What is left for all the readings of one list."""

    def __init__(self) -> None:
        self.left = MAX_WORK

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise InputError(
                "Your list is too much work to read. We can read about 2,000,000 plain words, "
                "200,000 rows of a table or 100,000 untidy lines. Use a shorter list."
            )

    def spend_on_signs(self, text: str) -> None:
        """Pay before reading, so that most refusals are quick. Padding costs a quarter."""
        signs = text.encode(errors="replace").translate(None, NOT_SIGNS)
        padding = sum(text.count(2 * gap) for gap in " ,;\t")
        self.spend(len(signs) - padding * 3 // 2)
