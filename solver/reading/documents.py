"""The text of a workbook, a Word document or rich text, with tabs between a table's cells.

This runs as a process of its own, with capped memory and time: a workbook of 5 KB with one cell in
its far corner makes the library ask for gigabytes, and abort. It imports nothing of ours. It takes
the kind as its argument and the file as its input, and prints JSON.
"""

import csv
import io
import json
import re
import sys
from contextlib import suppress
from zipfile import ZipFile

MAX_MEMORY = 400 * 1024 * 1024
MAX_SECONDS = 3  # Of CPU.
MAX_CELLS = 2_000_000  # In the rectangle that a sheet's cells span.
# The records BOF and FilePass, with which an .xls that has a password begins.
LOCKED_XLS = re.compile(rb"(?s)\x09\x08\x10\0\0\x06\x05\0.{12}(\x86\0\0\0)?/\0")


def workbook(saved: bytes) -> dict[str, str]:
    """The first visible sheet that has three words in cells of their own, or else any words."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(saved))
    sheets = []
    for each in book.sheets_metadata:
        if each.typ != SheetTypeEnum.WorkSheet or each.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(each.name)
        if sheet.height * sheet.width > MAX_CELLS:
            return {"fault": "spread"}
        rows = [list(map(cell_text, row)) for row in sheet.to_python()]
        if any(map(str.isalpha, text := tabbed(rows))):
            sheets.append({"text": "\n" * (sheet.start or (0, 0))[0] + text, "sheet": each.name})
        if sum(cell.isalpha() for row in rows for cell in row) >= 3:
            return sheets[-1]
    return sheets[0] if sheets else {"text": ""}


def cell_text(value: object) -> str:
    """A cell on one line. A spreadsheet keeps 7 as 7.0."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return ", ".join(filter(str.strip, str(value).splitlines()))


def tabbed(rows: list[list[str]]) -> str:
    """The rows as a spreadsheet copies them."""
    if all(len(row) == 1 for row in rows):
        return "\n".join(row[0] for row in rows)
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue().removesuffix("\n")


def word_document(saved: bytes) -> dict[str, str]:
    """Its paragraphs and tables. A merged cell counts once."""
    from docx import Document
    from docx.table import Table

    parts = []
    for part in Document(io.BytesIO(saved)).iter_inner_content():
        rows = part.rows if isinstance(part, Table) else ()
        cells = [[cell_text(cell.text) for cell in dict.fromkeys(row.cells)] for row in rows]
        parts.append(tabbed(cells) if isinstance(part, Table) else part.text)
    return {"text": "\n".join(parts)}


def rich_text(saved: bytes) -> dict[str, str]:
    from striprtf.striprtf import rtf_to_text

    if not saved.rstrip(b"\0 \r\n").endswith(b"}"):
        return {"fault": "damaged"}
    text = rtf_to_text(saved.decode("cp1252", "replace"), errors="replace")  # type: ignore[no-untyped-call]
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # Joins emoji.
    lines = text.split("\n")  # Each cell of a table ends in a bar.
    return {"text": "\n".join(x[:-1].replace("|", "\t") if x.endswith("|") else x for x in lines)}


def fault_in(saved: bytes, error: Exception) -> str:
    """Why a file failed. The library says only that an .xls or .ods is in no format it knows."""
    with suppress(Exception), ZipFile(io.BytesIO(saved)) as ods:
        if b"encryption-data" in ods.read("META-INF/manifest.xml"):
            return "locked"
        if re.search(rb'rows-repeated="\d{4}', ods.read("content.xml")):
            return "spread"
    if LOCKED_XLS.search(saved):
        return "locked"
    return "spread" if isinstance(error, MemoryError) or "Cell limit" in str(error) else "damaged"


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows has no limits, or lower ones are in force.
        from resource import RLIMIT_AS, RLIMIT_CORE, RLIMIT_CPU, setrlimit

        for kind, most in (RLIMIT_CORE, 0), (RLIMIT_CPU, MAX_SECONDS), (RLIMIT_AS, MAX_MEMORY):
            setrlimit(kind, (most, most))
    reader = {"workbook": workbook, "word": word_document, "rtf": rich_text}[sys.argv[1]]
    saved = sys.stdin.buffer.read()
    try:
        result = reader(saved)
    except Exception as error:  # The libraries raise dozens of kinds.
        result = {"fault": fault_in(saved, error)}
    json.dump(result, sys.stdout)
