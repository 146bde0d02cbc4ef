"""What bounds a worker's memory: which bodies are refused unread, and how requests take turns."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Lock

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, UnreadablePostError

from laddersite.core import errors
from laddersite.core.limits import MAX_BODY, SMALL_BODY
from laddersite.core.middleware import View
from laddersite.core.packing import PREFIX, decompressed, is_packed
from laddersite.core.wording import page_language, switched_to

MAX_HELD = 8 * MAX_BODY  # Bytes of bodies that one worker holds, arriving or waiting their turn.
VIEWS_AT_ONCE = 2  # More are no quicker, and each thread keeps its largest search's memory.


class BodyMemory:
    """The memory that large bodies share."""

    def __init__(self) -> None:
        self.left, self.lock = MAX_HELD, Lock()

    @contextmanager
    def reserved(self, size: int) -> Iterator[bool]:
        """Whether there is room for this many bytes, which are then held."""
        with self.lock:
            taken = size if size <= self.left else 0
            self.left -= taken
        try:
            yield taken == size
        finally:
            with self.lock:
                self.left += taken


def queue_requests(get_response: View) -> View:
    """Refuse a body that is too large, and queue the work: large lists go one at a time."""
    memory = BodyMemory()
    for_large, for_small = ThreadPoolExecutor(1), ThreadPoolExecutor(VIEWS_AT_ONCE)

    def middleware(request: HttpRequest) -> HttpResponse:
        stated = str(request.META.get("CONTENT_LENGTH") or "")
        if not stated and "HTTP_TRANSFER_ENCODING" in request.META:
            return errors.length_required(request)
        size = int(stated) if stated.isdecimal() else 0
        if size > MAX_BODY:
            return errors.too_large(request)
        with memory.reserved(size if size > SMALL_BODY else 0) as has_room:
            if not has_room:
                return errors.busy(request)
            read_body(request)
            queue = for_large if size > SMALL_BODY or may_unpack_large(request) else for_small
            in_language = switched_to(page_language())
            return queue.submit(in_language(get_response), request).result()

    return middleware


def read_body(request: HttpRequest) -> None:
    """Read the body before taking a turn, so that a slow sender holds up nobody."""
    try:
        if request.content_type != "multipart/form-data":  # That is parsed as it comes, uncopied.
            request.body  # noqa: B018
        request.POST  # noqa: B018
    except UnreadablePostError as error:
        raise BadRequest from error


def may_unpack_large(request: HttpRequest) -> bool:
    """Whether a small request has a file, which may be zipped, or a long packed list."""
    is_json = request.content_type == "application/json"
    if request.FILES or (is_json and PREFIX.encode() in request.body):
        return True
    sent = (values for source in (request.GET, request.POST) for _, values in source.lists())
    packed = (text.removeprefix(PREFIX) for values in sent for text in values if is_packed(text))
    return any(decompressed(text, SMALL_BODY) is None for text in packed)
