"""An uploaded file's text, or the reason that it has none. Nothing is written to disk."""

import io
import json
import subprocess
import sys
import zipfile
from typing import NamedTuple

import chardet

from solver.errors import InputError
from solver.reading import documents
from solver.reading.lines import plain_text

MAX_UNZIPPED = 50 * 1024 * 1024
MAX_FILE_TEXT = 5 * 1024 * 1024
MAX_WAIT = 30  # Seconds, on a busy machine.
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # How .xls and .doc begin, and any Office file with a password.
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CODE_PAGES = (*(f"cp125{n}" for n in "2013456"), "mac_roman", "koi8_r", "cp866")


class FileText(NamedTuple):
    text: str
    code_page: str = ""  # Of a text file that is not in Unicode.
    sheet: str = ""  # The name of the workbook's sheet that was read.


def read_file(saved: bytes, code_page: str = "") -> FileText:
    """The text of a text file, .xlsx, .xls, .ods, .docx or .rtf, or an InputError."""
    found = read_document(saved, kind) if (kind := kind_of(saved)) else decode(saved, code_page)
    if len(found.text) > MAX_FILE_TEXT:
        raise InputError("That file holds more than 5 MB of text. Use a shorter list.")
    if not (text := plain_text(found.text).rstrip()):
        raise InputError("That file is empty. Choose another, or paste the words.")
    return found._replace(text=text)


def decode(saved: bytes, code_page: str = "") -> FileText:
    """A text file in Unicode, or else in the `code_page` that was picked, or else the likeliest."""
    pages = (code_page,) if code_page in CODE_PAGES else CODE_PAGES
    codec = chardet.detect(
        saved,
        max_bytes=len(saved) or 1,
        include_encodings=UNICODE + pages,
        no_match_encoding=pages[0],
        compat_names=False,
    )["encoding"]
    if codec is None:
        raise InputError("That file is not text. Upload a list of words, or paste them.")
    name = codec.replace("-", "_")
    return FileText(saved.decode(codec, "replace"), name if name in CODE_PAGES else "")


def kind_of(saved: bytes) -> str:
    """Which reader of documents.py a file needs, whatever it is called; "" for a text file."""
    if saved.startswith(b"%PDF"):
        raise InputError("That file is a PDF. Open it, copy the words, and paste them here.")
    if saved.startswith(OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in saved:
            raise refusal("locked")
        if "WordDocument".encode("utf-16-le") in saved:
            raise refusal("kind")
        return "workbook"
    if not saved.startswith(b"PK\x03\x04"):
        return "rtf" if saved.startswith(b"{\\rtf") else ""
    try:
        parts = zipfile.ZipFile(io.BytesIO(saved)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise refusal("damaged") from None
    if sum(part.file_size for part in parts) > MAX_UNZIPPED:
        raise InputError("That file unpacks to over 50 MB. Copy the words, and paste them here.")
    folders = {part.filename.partition("/")[0] for part in parts}
    if "encrypted-package" in folders:
        raise refusal("locked")
    if folders.isdisjoint(("word", "xl")) and b"opendocument.spreadsheet" not in saved[:200]:
        raise refusal("kind")
    return "word" if "word" in folders else "workbook"


def read_document(saved: bytes, kind: str) -> FileText:
    command = [sys.executable, "-B", "-P", documents.__file__, kind]
    try:
        done = subprocess.run(command, input=saved, capture_output=True, timeout=MAX_WAIT)
    except subprocess.TimeoutExpired:
        raise refusal("spread") from None
    if done.returncode:  # A signal means that it met a limit.
        raise refusal("spread" if done.returncode < 0 else "damaged")
    if "fault" in (result := json.loads(done.stdout)):
        raise refusal(result["fault"])
    return FileText(**result)


def refusal(fault: str) -> InputError:
    return {
        "damaged": InputError("That file is damaged. Save it again, or paste the words."),
        "kind": InputError("We can’t read that kind of file. Use .docx, .xlsx or text, or paste."),
        "locked": InputError("That file has a password. Save it without one, or paste the words."),
        "spread": InputError(
            "That file spreads too far: over 2,000,000 cells, empty ones included, or 3 seconds "
            "of work. Copy the words, and paste them here."
        ),
    }[fault]
