"""Sharing ladders out among pages, in the largest boxes that waste no paper."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from laddersite.teach.card import GUTTER, Card, Scale


def scales(*sizes: tuple[int, int]) -> list[Scale]:
    return [Scale(*size) for size in sizes]


CLUED_SCALES = scales(
    (20, 15), (16, 14), (13, 14), (11, 14), (13, 12), (11, 13), (11, 12), (10, 12)
)
SCALES = [*CLUED_SCALES, *scales((10, 11), (10, 10))]  # Too small for a child to read clues in.
# For a ladder that has the page to itself. The boxes shrink before the type does.
SINGLE_SCALES = [
    *scales((24, 20), (20, 20), (20, 17), (16, 17), (16, 15), (13, 15), (13, 14), (10, 14)),
    *scales((10, 13), (10, 12), (10, 11), (10, 10)),
]
# For a ladder that fits in no other way.
SMALL_SCALES = scales((9, 12), (9, 10), (8, 10), (7, 9), (7, 7))
PICTURE_SIDES = (40, 34, 28, 24, 20, 17, 15)
EXTRA_PAPER = 1.25  # Larger boxes may take this many times the fewest pages.


class PrintedPage(NamedTuple):
    """One side of paper."""

    scale: Scale
    rows: list[list[Card]]

    @property
    def cards(self) -> list[Card]:
        return [*chain(*self.rows)]

    @property
    def has_pictures(self) -> bool:
        return any(card.has_pictures for card in self.cards)

    @property
    def height(self) -> float:
        rows = (max(card.height(self.scale, len(row)) for card in row) for row in self.rows)
        return sum(rows) + GUTTER * (len(self.rows) - 1)

    @property
    def is_regular(self) -> bool:
        """Whether its rows have as many ladders each, save for what is left over for the last."""
        *above, last = map(len, self.rows)
        return all(across == above[0] >= last for across in above)


class Layout:
    """The ways to print some cards. `room` is the height that a page has for those on it."""

    def __init__(self, cards: Sequence[Card], room: Callable[[Sequence[Card]], float]) -> None:
        self.cards, self.room = cards, room
        self.room_alone = {card.number: room([card]) for card in cards}
        self.alone = cache(self.page_of_one)

    def pages(self, is_single: bool) -> list[PrintedPage]:
        """The best way. With `is_single`, each card has a page."""
        if is_single or len(self.cards) == 1:
            return self.enlarged([*map(self.alone, self.cards)])
        has_clues = any(card.has_clues for card in self.cards)
        options = [*map(self.pages_at, CLUED_SCALES if has_clues else SCALES)]
        fewest = min(map(len, options))
        for scale in self.tight_scales():
            if fewest > 1 and len(tight := self.pages_at(scale)) == 1:
                return self.enlarged(tight)
        economical = [each for each in options if len(each) <= fewest * EXTRA_PAPER]
        regular = [each for each in economical if all(p.is_regular for p in each)] or economical
        if has_clues or not all(card.has_pictures for card in self.cards):
            return self.enlarged(regular[0])
        # Pictures are the only clues, so their size counts for more than that of the boxes.
        legible = [each for each in regular if each[0].scale.points > 10] or regular[:1]
        return max(map(self.enlarged, legible), key=smallest_picture)

    def tight_scales(self) -> list[Scale]:
        """For a sheet that its QR codes or its clues would push on to a second page."""
        if any(card.qr for card in self.cards):
            return scales((9, 12), (10, 11), (9, 10))
        return scales((9, 12)) if any(card.has_clues for card in self.cards) else []

    def pages_at(self, scale: Scale) -> list[PrintedPage]:
        """The cards in order. One that is too large at this scale has a page of its own."""
        pages: list[PrintedPage] = []
        is_open = False  # Whether the last page is at this scale.
        for card in self.cards:
            fits = self.fits_alone(card, scale)
            if fits and is_open and (fuller := self.with_card(pages[-1], card)):
                pages[-1] = fuller
            else:
                pages.append(PrintedPage(scale, [[card]]) if fits else self.alone(card))
            is_open = fits
        return pages

    def page_of_one(self, card: Card) -> PrintedPage:
        """A page of one card, as large as it can be."""
        fitting = (each for each in SINGLE_SCALES + SMALL_SCALES if self.fits_alone(card, each))
        return PrintedPage(next(fitting, SMALL_SCALES[-1]), [[card]])

    def with_card(self, page: PrintedPage, card: Card) -> PrintedPage | None:
        """The page with one more card, beside the last or under it; None if there is no room."""
        scale, (*above, last) = page
        beside, under = [*above, [*last, card]], [*above, last, [card]]
        options = [beside, under] if is_wide_enough(beside[-1], scale) else [under]
        return next(filter(self.is_tall_enough, (PrintedPage(scale, x) for x in options)), None)

    def enlarged(self, pages: list[PrintedPage]) -> list[PrintedPage]:
        return [self.with_largest_pictures(page) if page.has_pictures else page for page in pages]

    def with_largest_pictures(self, page: PrintedPage) -> PrintedPage:
        """The page with what room it has left given to its pictures."""
        for side in PICTURE_SIDES:
            scale = page.scale._replace(picture=side)
            larger = PrintedPage(scale, page.rows)
            if all(is_wide_enough(row, scale) for row in page.rows) and self.is_tall_enough(larger):
                return larger
        return page

    def fits_alone(self, card: Card, scale: Scale) -> bool:
        room = self.room_alone[card.number]
        return is_wide_enough([card], scale) and card.height(scale, 1) <= room

    def is_tall_enough(self, page: PrintedPage) -> bool:
        return page.height <= self.room(page.cards)


def is_wide_enough(row: Sequence[Card], scale: Scale) -> bool:
    """Whether the paper has room for these cards side by side."""
    return all(card.most_across(scale) >= len(row) for card in row)


def smallest_picture(pages: list[PrintedPage]) -> float:
    return min(page.scale.picture_room for page in pages)
