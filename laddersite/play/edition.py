"""Which language's puzzles a page offers."""

from dataclasses import dataclass

from laddersite.core.links import Params, link, url
from laddersite.core.wording import page_language
from solver.languages import Language, Size
from solver.lexicons import LISTS


@dataclass(frozen=True, slots=True)
class Edition:
    """The puzzles of one language, whose pages may be read in another."""

    language: Language

    @property
    def list_name(self) -> str:
        """What a link's `list` must say to stay with these words; "" if they are the page's."""
        return "" if self.language is page_language() else self.language.lists[Size.EASY]

    def link(self, route: str, *args: object, **params: object) -> str:
        return link(url(route, *args), **params, list=self.list_name)


def read_edition(params: Params) -> Edition:
    """That of the link's `list`, or else of the page's language."""
    words = LISTS.get(params.get("list", ""))
    return Edition(page_language() if words is None else words.language)
