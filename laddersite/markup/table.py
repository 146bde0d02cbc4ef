"""The featured ladder's table, and the chips of avoided words."""

from collections.abc import Container
from html import escape
from itertools import pairwise

from django.utils.safestring import SafeString

from laddersite.forms.question import Question
from laddersite.limits import MAX_DRAWN, MAX_NAMED
from laddersite.links import Params, wiktionary
from laddersite.markup.actions import action
from laddersite.markup.tiles import tiles
from solver import lexicon
from solver.lexicons import is_offensive
from solver.meanings import meanings
from solver.words import Ladder, changed_position

RARE = '<span class="tag">rare</span>'


def rows(ladder: Ladder, question: Question, state: Params, rare: Container[str]) -> SafeString:
    """A row for each word: its tiles, its meaning, and on a middle rung the way to avoid it."""
    if len(ladder) > MAX_DRAWN + 1:
        return plain_rows(ladder)
    html = []
    for before, word in pairwise(("", *ladder)):
        drawn = linked_tiles(word, before) if question.is_english else tiles(word, before)
        avoid = ""
        if before and word != ladder[-1] and len(question.avoid) < MAX_NAMED:
            attributes = f'class="avoid" aria-label="Avoid {word}"'
            avoid = action("Avoid", attributes, "/", state, avoid=",".join((*question.avoid, word)))
        html.append(
            f'<tr><th scope="row">{drawn}</th>'
            f'<td class="meaning">{about(word, question, word in rare)}</td><td>{avoid}</td></tr>'
        )
    return SafeString("".join(html))


def linked_rungs(ladder: Ladder, rare: Container[str]) -> SafeString:
    """A list item of tiles for each word."""
    return SafeString(
        "".join(
            f"<li>{linked_tiles(word, before)}{RARE * (word in rare)}</li>"
            for before, word in pairwise(("", *ladder))
        )
    )


def linked_tiles(word: str, before: str) -> str:
    """Tiles that lead to the word's page, if it has one."""
    drawn = tiles(word, before)
    return f'<a href="/word/{word}/">{drawn}</a>' if word in lexicon("all") else drawn


def about(word: str, question: Question, is_rare: bool) -> str:
    """A rung's label, meaning and dictionary link."""
    parts = []
    if word in question.extra and word not in question.lexicon:
        parts.append('<span class="tag">extra</span>')
    elif is_rare:
        parts.append(RARE)
    if question.is_english and (meaning := meanings().get(word)):
        parts.append(escape(str(meaning)))
    if not is_offensive(word):
        parts.append(f'<a href="{wiktionary(word)}" aria-label="Wiktionary: {word}">Wiktionary</a>')
    return " ".join(parts)


def plain_rows(ladder: Ladder) -> SafeString:
    html = [f"<tr><td>{ladder[0]}</td></tr>"]
    for before, word in pairwise(ladder):
        at = changed_position(before, word)
        html.append(f"<tr><td>{word[:at]}<mark>{word[at]}</mark>{word[at + 1 :]}</td></tr>")
    return SafeString("".join(html))


def chips(question: Question, state: Params) -> list[SafeString]:
    """For each avoided word, the way to allow it again."""
    return [
        action(
            word,
            f'class="chip" aria-label="Stop avoiding {word}"',
            "/",
            state,
            avoid=",".join(other for other in question.avoid if other != word),
        )
        for word in question.avoid
    ]
