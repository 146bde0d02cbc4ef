"""What the home page and the solver's form draw."""

from dataclasses import dataclass
from typing import NamedTuple

from laddersite.core.forms import FormState
from laddersite.core.links import State, default_list, link, url
from laddersite.core.sheet_text import as_printed
from laddersite.lists.pages import OwnFields, own_fields
from laddersite.solve.forms import SolveForm
from solver.explain.meant_word import meant_word
from solver.explain.nudge import Nudge
from solver.explain.other_language import other_language
from solver.languages import Language, Size
from solver.lexicons import LISTS
from solver.search.shape import ANY_SHAPE, SHAPE_STEPS
from solver.words import MAX_TYPED, tidy

OPTIONS = ("moves", "avoid", "extra", "clean")
STEP_CHOICES = tuple(map(str, SHAPE_STEPS))


class LanguageLink(NamedTuple):
    """The language that the words look like, and the link that asks again in it."""

    chosen: Language
    other: Language
    url: str


class SpellingLink(NamedTuple):
    """The listed words that the ends seem to stand for, and the link that asks again with them."""

    words: list[str]
    url: str


@dataclass(frozen=True, slots=True)
class SolverForm:
    form: FormState
    has_options: bool
    own: OwnFields | None
    own_list_url: str  # Set if only an own list could answer.
    language_offer: LanguageLink | None
    spelling_offer: SpellingLink | None
    needs_resize: bool
    resize_url: str  # The same question with that move, unless it has an own list.
    has_shape: bool
    boxes: list[str]  # What is typed for each middle rung.
    steps: tuple[str, ...] = STEP_CHOICES


@dataclass(frozen=True, slots=True)
class HomePage:
    origin: str
    solver: SolverForm
    nudge: Nudge | None = None
    play_url: str = ""  # The nudge's puzzle, if it has one.


def solver_form(form: SolveForm, is_checked: bool = True) -> SolverForm:
    typed = form.typed
    has_shape = bool(typed["steps"] or typed["pattern"] or typed["via"])
    has_options = typed["list"] != default_list().name or any(typed[name] for name in OPTIONS)
    ends = {name: typed[name][:MAX_TYPED] for name in ("start", "end")}
    return SolverForm(
        form.state() if is_checked else FormState(typed),
        has_options=form.is_own or has_options or has_shape,
        own=own_fields(form.submitted, form.own) if form.is_own else None,
        own_list_url=link(url("solve:home"), ends, own=1) if form.needs_own_list else "",
        language_offer=language_offer(form) if is_checked else None,
        spelling_offer=spelling_offer(form) if is_checked else None,
        needs_resize=form.needs_resize,
        resize_url=resize_url(form) if form.needs_resize and not form.is_own else "",
        has_shape=has_shape,
        boxes=rung_boxes(typed["steps"], typed["pattern"]) if has_shape else [],
    )


def resize_url(form: SolveForm) -> str:
    moves = "resize,anagram" if "anagram" in form.typed["moves"] else "resize"
    name = "" if form.typed["list"] == default_list().name else form.typed["list"]
    return State(form.typed).link(url("solve:home"), moves=moves, list=name, page="")


def nudge_page(nudge: Nudge, form: SolveForm, origin: str) -> HomePage:
    is_puzzle = form.question.shape == ANY_SHAPE
    play_url = State(form.params()).link(url("play:puzzle"), clean="") if is_puzzle else ""
    return HomePage(origin, solver_form(form), nudge, play_url)


def language_offer(form: SolveForm) -> LanguageLink | None:
    """The ends are judged as typed, since reading año as English would drop its tilde."""
    if form.is_own or not (chosen := LISTS.get(form.typed["list"])):
        return None
    language = chosen.language
    ends = [word for name in ("start", "end") if (word := tidy(form.typed[name]))]
    with_foreign_letters = [word for word in ends if language.plain(word).strip(language.alphabet)]
    other = other_language(ends, language) or other_language(with_foreign_letters, language)
    if not other:
        return None
    name = other.lists.get(chosen.size) or other.lists[Size.ALL]
    name = "" if name == default_list().name else name
    href = State(form.typed).link(url("solve:home"), list=name, page="")
    return LanguageLink(language, other, href) if href else None


def spelling_offer(form: SolveForm) -> SpellingLink | None:
    if form.is_own or not (chosen := LISTS.get(form.typed["list"])):
        return None
    ends = {name: tidy(form.typed[name]) for name in ("start", "end")}
    meant = {name: meant_word(word, chosen.language) for name, word in ends.items()}
    if meant == ends:
        return None
    name = "" if chosen is default_list() else chosen.name
    href = State(form.typed | meant).link(url("solve:home"), list=name, page="")
    words = [word for word in dict.fromkeys(meant.values()) if word not in ends.values()]
    shown = [as_printed(word, chosen.language) for word in words]
    return SpellingLink(shown, href) if href and shown else None


def rung_boxes(steps: str, pattern: str) -> list[str]:
    """A box for each middle rung, and for anything typed beyond them."""
    entries = pattern.split(",", SHAPE_STEPS[-1] - 2) if pattern else []
    if steps not in STEP_CHOICES:
        return entries
    while len(entries) >= int(steps) and not entries[-1].strip():
        entries.pop()
    return entries + [""] * (int(steps) - 1 - len(entries))
