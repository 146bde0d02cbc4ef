"""Sentences about how a list was read, for every box that takes one."""

from collections.abc import Set

from laddersite.core.wording import gettext, ngettext, worded
from solver.errors import InputError, shortened
from solver.reading.entries import words_in
from solver.reading.report import LeftOut, Reading, SkipReason
from solver.words import MAX_LETTERS, read_word


def left_out_sentence(entry: LeftOut, hidden: Set[str] = frozenset()) -> str:
    """Why some text was left out. Text with a `hidden` word is named only by its line."""
    if not hidden.isdisjoint(words_in(entry.text)):
        return gettext("Line %(line)s has a word that we don’t show.", line=entry.line)
    text = "".join(each if each.isprintable() else " " for each in shortened(entry.text))
    match entry.reason:
        case SkipReason.HEADING:
            return gettext("“%(text)s” is a heading.", text=text)
        case SkipReason.LABEL:
            return gettext("“%(text)s” is a label.", text=text)
        case SkipReason.DEFINITION:
            return gettext("“%(text)s” is a definition.", text=text)
        case SkipReason.OTHER_COLUMN:
            return gettext("“%(text)s” is in another column.", text=text)
        case SkipReason.NOTE:
            return gettext("“%(text)s” is a note.", text=text)
        case SkipReason.JOINING:
            return gettext("“%(text)s” only joins the words beside it.", text=text)
        case SkipReason.PHRASE:
            return gettext("“%(text)s” is more than one word.", text=text)
        case SkipReason.WORD_PART:
            return gettext("“%(text)s” is only part of a word.", text=text)
        case SkipReason.TOO_LONG:
            return gettext("“%(text)s” has over %(most)s letters.", text=text, most=MAX_LETTERS)
        case SkipReason.OTHER_LENGTH:
            return gettext("“%(text)s” is of another length.", text=text)
        case SkipReason.REPEAT:
            return gettext("“%(text)s” is there already.", text=text)
        case SkipReason.NOT_LETTERS:
            try:
                read_word(entry.text)
            except InputError as error:
                return worded(error)
            return gettext("“%(text)s” has more than letters in it.", text=text)


def left_out_count(reason: SkipReason, count: int) -> str:
    """The label of all that was left out for one reason: 3 headings."""
    return {
        SkipReason.HEADING: ngettext("%(count)s heading", "%(count)s headings", count),
        SkipReason.LABEL: ngettext("%(count)s label", "%(count)s labels", count),
        SkipReason.DEFINITION: ngettext("%(count)s definition", "%(count)s definitions", count),
        SkipReason.OTHER_COLUMN: ngettext(
            "%(count)s row of other columns", "%(count)s rows of other columns", count
        ),
        SkipReason.NOTE: ngettext("%(count)s note", "%(count)s notes", count),
        # Translators: such as the "and" of "cat, cot and dog".
        SkipReason.JOINING: ngettext("%(count)s joining word", "%(count)s joining words", count),
        SkipReason.PHRASE: ngettext(
            "%(count)s item of more than one word", "%(count)s items of more than one word", count
        ),
        SkipReason.WORD_PART: ngettext("%(count)s word part", "%(count)s word parts", count),
        SkipReason.NOT_LETTERS: ngettext(
            "%(count)s item with more than letters", "%(count)s items with more than letters", count
        ),
        SkipReason.TOO_LONG: ngettext(
            "%(count)s word that is too long", "%(count)s words that are too long", count
        ),
        SkipReason.OTHER_LENGTH: ngettext(
            "%(count)s word of another length", "%(count)s words of another length", count
        ),
        SkipReason.REPEAT: ngettext("%(count)s repeat", "%(count)s repeats", count),
    }[reason]


def reading_label(reading: Reading) -> str:
    """The text of a button that asks for this reading: Read column 2."""
    name = shortened(reading.header)
    match reading.name.split("-", 1):
        case ["column", number] if name:
            return gettext("Read column %(number)s (“%(name)s”)", number=number, name=name)
        case ["column", number]:
            return gettext("Read column %(number)s", number=number)
        case ["field", _]:
            return gettext("Read each “%(name)s”", name=name)
        case ["items"]:
            return gettext("Read the array’s items")
        case ["keys"]:
            return gettext("Read the object’s keys")
        case ["inner", "keys"]:
            return gettext("Read the keys of the objects inside")
        case ["every", "word"]:
            return gettext("Read every word, wherever it stands")
        case ["words"] | ["lines"]:
            return gettext("Read all but the headings and labels")
        case _:
            return gettext("Read the first word of each line")


def how_read(reading: Reading, sheet: str, code_page: str) -> list[str]:
    """A sentence each on the workbook's sheet, the part that was read and the code page."""
    sentences = (sheet_sentence(sheet), reading_sentence(reading), code_page_sentence(code_page))
    return list(filter(None, sentences))


def code_page_sentence(code_page: str) -> str:
    label = code_page_labels().get(code_page)
    return gettext("It was saved as %(encoding)s.", encoding=label) if label else ""


def sheet_sentence(sheet: str) -> str:
    """Which sheet of a workbook was read; "" if the list came from none."""
    name = "".join(filter(str.isprintable, shortened(sheet)))
    return (
        gettext("We read the workbook’s sheet “%(name)s”, and no other.", name=name) if name else ""
    )


def reading_sentence(reading: Reading) -> str:
    """Which part of a list was read; "" if it was all of it."""
    name = shortened(reading.header)
    match reading.name.split("-", 1):
        case ["column", number] if name:
            return gettext("We read column %(number)s (“%(name)s”).", number=number, name=name)
        case ["column", number]:
            return gettext("We read column %(number)s.", number=number)
        case ["field", _]:
            return gettext("We read each “%(name)s”.", name=name)
        case ["keys"] | ["inner", "keys"]:
            return gettext("We read the keys.")
        case ["definitions"]:
            return gettext("We read the first word of each line.")
        case ["hunspell"]:
            return gettext("We read a spelling checker’s dictionary, without its endings.")
        case _:
            return ""


def code_page_labels() -> dict[str, str]:
    return {
        "cp1252": gettext("Western (Windows-1252)"),
        "cp1250": gettext("Central European (Windows-1250)"),
        "cp1254": gettext("Turkish (Windows-1254)"),
        "cp1251": gettext("Cyrillic (Windows-1251)"),
        "cp1253": gettext("Greek (Windows-1253)"),
        "cp1255": gettext("Hebrew (Windows-1255)"),
        "cp1256": gettext("Arabic (Windows-1256)"),
        "mac_roman": gettext("Western (Mac Roman)"),
        "koi8_r": gettext("Cyrillic (KOI8-R)"),
        "cp866": gettext("Cyrillic (DOS)"),
    }
