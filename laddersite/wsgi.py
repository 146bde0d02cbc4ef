"""The WSGI application."""

import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

NOT_THE_BOUNDARY = re.compile(r";(?! *boundary=)[^;]*", re.IGNORECASE)

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "laddersite.settings")
django_application = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """Django, reading every request as UTF-8: a charset such as hex fails before any middleware."""
    environ["CONTENT_TYPE"] = NOT_THE_BOUNDARY.sub("", environ.get("CONTENT_TYPE", ""))
    return django_application(environ, start_response)
