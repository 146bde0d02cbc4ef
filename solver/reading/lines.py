"""A text's lines, and the sample of them from which its layout is judged."""

from collections.abc import Iterable, Iterator

# What word processors put in a text, by what is meant. U+001F is Word's optional hyphen.
LOOKALIKES = {
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": "\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000",
    "-": "\x1e\u2010\u2011",
    "": "\ufeff\u00ad\u200b\x1a\x1f",
}
BLOCK_SIZE = 1 << 16
MAX_JUDGED = 500  # Characters of a line or a cell that are looked at to tell what it is.
SAMPLE_LINES = 200
SAMPLE_CHARACTERS = 12_000


def plain_text(text: str) -> str:
    """`text` with one kind of line end, of space and of hyphen."""
    text = text.replace("\r\n", "\n")
    for meant, lookalikes in LOOKALIKES.items():
        for lookalike in lookalikes:
            text = text.replace(lookalike, meant)
    return text


def lines_of(text: str, mark: str = "\n") -> Iterator[str]:
    """`text.split(mark)`, a block at a time: a million short strings would take 60 MB."""
    start = 0
    while (end := text.find(mark, start + BLOCK_SIZE)) >= 0:
        yield from text[start:end].split(mark)
        start = end + len(mark)
    yield from text[start:].split(mark)


def opening(text: str) -> str:
    """The first lines of a text: enough to tell how all of it is laid out."""
    lines = text[:SAMPLE_CHARACTERS].split("\n")
    if len(text) > SAMPLE_CHARACTERS and len(lines) > 1:
        lines.pop()  # It is cut short.
    return "\n".join(lines[:SAMPLE_LINES])


def filled_lines(sample: str) -> list[str]:
    """The lines that have a letter."""
    return [line.strip() for line in lines_of(sample) if any(map(str.isalpha, line))]


def most(verdicts: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if verdict else -1 for verdict in verdicts) > 0
