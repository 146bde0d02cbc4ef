"""Django's settings. The site has no database, accounts, sessions or cookies."""

import secrets
import sys
from pathlib import Path

from laddersite.core import limits
from laddersite.server import environment
from solver import languages

PACKAGE = Path(__file__).resolve().parent
# A wheel has templates/ and static/ inside the package; a checkout has them beside it.
FILES = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
IS_RUNSERVER = "runserver" in sys.argv

DEBUG = False
SECRET_KEY = secrets.token_urlsafe(50)  # Nothing is signed, so copies need not share one.
ALLOWED_HOSTS = environment.allowed_hosts()
BASE_URL = environment.base_url()
CONTACT = environment.contact()

ROOT_URLCONF = "laddersite.urls"
WSGI_APPLICATION = "laddersite.wsgi.application"
INSTALLED_APPS = ["django.contrib.staticfiles"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "laddersite.core.middleware.set_policies",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "laddersite.core.middleware.drop_punctuation",
    "laddersite.core.middleware.language_from_path",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "laddersite.core.queues.queue_requests",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [FILES / "templates"],
        "OPTIONS": {
            "environment": "laddersite.core.jinja.environment",
            "auto_reload": IS_RUNSERVER,
            "cache_size": -1,  # Keep every template.
        },
    }
]
LANGUAGE_CODE = languages.ENGLISH.code
LANGUAGES = [(code, each.name) for code, each in languages.LANGUAGES.items()]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "UTC"

# With a STATIC_ROOT, which the laddersite command makes, files are hashed and compressed.
# Without one they are served as they are, so that runserver and plain gunicorn need no set-up.
STATIC_URL = "/static/"
STATIC_ROOT = environment.static_root()
STATICFILES_DIRS = [FILES / "static"]
if STATIC_ROOT:
    STORAGES = {"staticfiles": {"BACKEND": "laddersite.server.storage.Storage"}}
WHITENOISE_USE_FINDERS = not STATIC_ROOT
WHITENOISE_AUTOREFRESH = IS_RUNSERVER

DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = limits.MAX_BODY
DATA_UPLOAD_MAX_NUMBER_FILES = 1
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]  # Never on disk.
sys.set_int_max_str_digits(limits.MAX_DIGITS)

SECURE_REFERRER_POLICY = "no-referrer"  # Our links have people's words in them.
if environment.https():
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = BASE_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
SILENCED_SYSTEM_CHECKS = [
    "security.W003",  # CSRF: a POST changes nothing here, and a token would set a cookie.
    "security.W005",  # HSTS for subdomains, and
    "security.W021",  # HSTS preloading: both affect the host's other sites, so the host decides.
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"wordless": {"()": "laddersite.server.logs.WordlessFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "wordless"}},
    "loggers": {
        "django": {"handlers": ["stderr"], "level": "ERROR", "propagate": False},
        "django.server": {"handlers": ["stderr"], "level": "ERROR", "propagate": False},
        "gunicorn.error": {"handlers": ["stderr"], "propagate": False},
    },
}
