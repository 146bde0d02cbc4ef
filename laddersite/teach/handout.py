"""A worksheet with its look, and every link to it."""

from dataclasses import dataclass
from zlib import crc32

from laddersite.core import sheet_text
from laddersite.core.links import Params, fits, is_local, link, url
from laddersite.core.saved_games import sheet_ladder_key
from laddersite.core.sheet_link import pack_sheet, unpack_sheet
from laddersite.core.sheet_look import MAX_TITLE, LookForm
from laddersite.core.wording import gettext_lazy, switched_to
from solver.errors import InputError
from solver.languages import ENGLISH
from solver.worksheets.sheet import Sheet, Supports

MAX_CLASSROOM = 2_024  # The longest link that Google Classroom takes.
TOO_LONG = gettext_lazy(
    "That is too long to fit in the sheet’s link. Use fewer ladders or shorter clues."
)


@dataclass(frozen=True, slots=True)
class Handout:
    """The teacher's links are in the page's language, and the pupils' in the sheet's."""

    sheet: Sheet
    look: Params
    supports: Supports
    origin: str
    packed: str
    packed_for_pupils: str

    @classmethod
    def of(cls, sheet: Sheet, form: LookForm, origin: str, packed: str = "") -> "Handout":
        """`packed` is the sheet as its link had it. Reusing it keeps an old link's version."""
        packed, for_pupils = packed or pack_sheet(sheet), pack_sheet(sheet.for_pupils())
        return cls(sheet, form.look(), form.supports(), origin, packed, for_pupils)

    @property
    def title(self) -> str:
        return sheet_text.title(self.sheet, self.look["title"])

    @property
    def is_local(self) -> bool:
        return is_local(self.origin)

    @property
    def params(self) -> Params:
        return {"sheet": self.packed, **self.look}

    @property
    def version(self) -> str:
        """A checksum of the sheet and its look, the same on a page in any language."""
        with switched_to(ENGLISH):
            return f"{crc32(self.teachers('teach:maker').encode()):08x}"

    def teachers(self, route: str, **changes: object) -> str:
        """A link that only the teacher follows."""
        return link(url(route), self.params, **changes)

    def pupils(self, route: str, **changes: object) -> str:
        """A link for the class: in the sheet's language, and without the teacher's parts."""
        with sheet_text.in_language_of(self.sheet):
            path = url(route)
        ladder = {"ladder": ""}  # First, so that a link that is cut short keeps it.
        return link(path, {**ladder, "sheet": self.packed_for_pupils, **self.look}, **changes)

    @property
    def class_path(self) -> str:
        return self.pupils("teach:class")

    def play_path(self, number: int, **changes: object) -> str:
        return self.pupils("play:puzzle", ladder=number, **changes)

    @property
    def game_keys(self) -> list[str]:
        """For each ladder, the name under which a pupil's browser keeps it."""
        numbers = range(1, len(self.sheet.ladders) + 1)
        return [sheet_ladder_key(self.packed_for_pupils, number) for number in numbers]

    @property
    def classroom_url(self) -> str:
        """Empty if the class link is too long for it."""
        shared = {"url": self.origin + self.class_path, "title": self.title}
        is_taken = len(shared["url"]) <= MAX_CLASSROOM
        return link("https://classroom.google.com/share", shared) if is_taken else ""


def open_sheet(packed: str) -> Sheet:
    """The sheet in a link, or an InputError. One of an old format may be longer once repacked."""
    sheet = unpack_sheet(packed)
    if not (fits_in_links(packed) and fits(pack_sheet(sheet))):
        raise InputError("It is too long to fit in a link.")
    return sheet


def fits_in_links(packed: str) -> bool:
    """Whether every link to a sheet fits, with the longest title and every switch."""
    return fits(packed + "x" * (MAX_TITLE * 12 + 100))
