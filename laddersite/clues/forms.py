"""The setter's form: a ladder or two ends first, and then a clue for each word."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from laddersite.clues.pasted import joint_clue, read_pasted
from laddersite.clues.puzzle_link import MAX_SETTER_CLUE, MAX_SETTER_TITLE, pack_puzzle
from laddersite.core.forms import TypedForm, list_field, text_field
from laddersite.core.links import Params, default_list
from laddersite.core.wording import gettext, worded
from solver.errors import InputError
from solver.languages import Size
from solver.lexicons import LISTS, BuiltIn
from solver.puzzles.clue_ladder import ClueLadder, find_words, read_words
from solver.words import Ladder

CLUE = "clue-"  # A clue's field is named for its word, so it stays when other words change.

Messages = list[str]  # Needed because the form's field `list` hides the type.


@dataclass
class PuzzleDraft:
    """A puzzle that is being written. `clues` has each clue's text, by its field's name."""

    words: Ladder = ()
    clues: dict[str, str] = field(default_factory=dict)
    has_our_clues: bool = False
    left_out: list[str] = field(default_factory=list)  # A sentence on each text that was skipped.
    packed: str = ""  # The puzzle for a link, once it is complete.


class SetterForm(TypedForm):
    ladder = text_field()
    start = text_field()
    end = text_field()
    list = list_field(Size.COMMON)
    title = text_field()

    def __init__(self, params: Params) -> None:
        super().__init__(params)
        self.is_search = "find" in params or "ladder" not in params
        clues = {name: text for name, text in params.items() if is_clue_field(name)}
        self.draft = PuzzleDraft(clues={name: single_spaced(text) for name, text in clues.items()})
        self.clue_problems: dict[str, Messages] = {}

    @property
    def lexicon(self) -> BuiltIn:
        return LISTS.get(self.typed["list"]) or default_list(Size.COMMON)

    def clean(self) -> None:
        if self.is_search:
            self.search()
        else:
            self.read("ladder", self.take_ladder)
        if len(title := single_spaced(self.typed["title"])) > MAX_SETTER_TITLE:
            message = gettext("Shorten the title to %(most)s characters.", most=MAX_SETTER_TITLE)
            self.add_error("title", message)
        if self.draft.words:
            self.typed["ladder"] = " ".join(self.draft.words)
            self.check_clues()
            if not (self.errors or self.clue_problems or self.draft.has_our_clues):
                self.finish(title)

    def search(self) -> None:
        """Find words between the two ends. If there are none, the second end's box says why."""
        start, end = self.read("start", self.lexicon.read), self.read("end", self.lexicon.read)
        if start and end:
            self.draft.words = (
                self.read("end", lambda _: find_words(start, end, self.lexicon)) or ()
            )

    def take_ladder(self, text: str) -> None:
        """Take the box's words, and the clues that came with them."""
        pasted = read_pasted(text)
        self.draft.left_out = pasted.left_out
        if not pasted.words:
            raise InputError("Enter the words of your ladder, from top to bottom.")
        self.draft.words = read_words(pasted.words, self.lexicon.language)
        clues = zip(clue_fields(self.draft.words), pasted.clues, strict=True)
        self.draft.clues |= {name: single_spaced(clue) for name, clue in clues if clue}

    def check_clues(self) -> None:
        """A word that has no field yet gets our clue, for the setter to edit."""
        draft = self.draft
        top, *middle, bottom = map(self.lexicon.language.clue, draft.words)
        ours = (*middle, joint_clue(top, bottom) if top and bottom else "")
        clues = {}
        for name, clue in zip(clue_fields(draft.words), ours, strict=True):
            clues[name] = draft.clues.get(name, clue[:1].upper() + clue[1:])
            if name not in draft.clues:
                draft.has_our_clues = True
            elif problem := clue_problem(name, clues[name]):
                self.clue_problems[name] = [problem]
        draft.clues = clues

    def finish(self, title: str) -> None:
        *clues, ends_clue = self.draft.clues.values()
        ladder = ClueLadder(self.draft.words, tuple(clues), ends_clue, self.lexicon.language, title)
        try:
            self.draft.packed = pack_puzzle(ladder)
        except InputError as error:
            self.add_error("ladder", worded(error))

    def problems(self) -> dict[str, Messages]:
        return super().problems() | self.clue_problems


def fields_of(ladder: ClueLadder) -> Mapping[str, str]:
    """What the form holds for a finished puzzle."""
    clues = zip(clue_fields(ladder.words), (*ladder.clues, ladder.ends_clue), strict=True)
    words = ladder.language.lists[Size.COMMON]
    return {"ladder": " ".join(ladder.words), "list": words, "title": ladder.title, **dict(clues)}


def clue_fields(words: Ladder) -> list[str]:
    return [*(CLUE + word for word in words[1:-1]), "ends"]


def is_clue_field(name: str) -> bool:
    return name == "ends" or (name.startswith(CLUE) and name.removeprefix(CLUE).isalpha())


def clue_problem(name: str, clue: str) -> str:
    if len(clue) > MAX_SETTER_CLUE:
        return gettext(
            "That clue has %(count)s characters. Shorten it to %(most)s.",
            count=len(clue),
            most=MAX_SETTER_CLUE,
        )
    if clue:
        return ""
    if name == "ends":
        return gettext("Write one clue for the top and bottom words.")
    return gettext("Write a clue for “%(word)s”.", word=name.removeprefix(CLUE))


def single_spaced(text: str) -> str:
    return " ".join(text.replace("\0", " ").split())
