import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

from boardtime import environment
from boardtime.disk.mail_account import read_mail_account

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates, static files and manual inside the package; a checkout
# has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
CONFIGURED_URL = environment.configured_url()
PUBLIC_URL = CONFIGURED_URL or environment.last_address(DATA_DIR)
REDIS_URL = os.environ.get("REDIS_URL", "")
OPEN_TO_NEW_LEAGUES = environment.flag("BOARDTIME_OPEN_TO_NEW_LEAGUES")
TICK_SECONDS = 3
DEBUG = False
DEMO = False

# A laptop's address changes from hall to hall. No link is ever built from the Host
# header.
ALLOWED_HOSTS = ["*"]
if CONFIGURED_URL:
    ALLOWED_HOSTS = [str(urlsplit(PUBLIC_URL).hostname), "localhost", "127.0.0.1"]
    CSRF_TRUSTED_ORIGINS = [CONFIGURED_URL]
if CONFIGURED_URL.startswith("https:"):
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    # Boardtime speaks no TLS itself, so there is a proxy in front. Health checks go
    # round it.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
CSRF_FAILURE_VIEW = "boardtime.views.errors.stale_form"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

INSTALLED_APPS = [
    "boardtime",
    "games",
    "inspections",
    "tournaments",
    "league",
    "allauth",
    "allauth.account",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "boardtime.ops.hosting.pages.share_public_pages",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "boardtime.middleware.sign_ins.renew_with_use",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "tournaments.views.card_sign_in.read_card",
    "boardtime.middleware.bodies.limit_bodies",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "games.views.handover.guard_pages",
]
ROOT_URLCONF = "boardtime.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "league.templatetags.shared",
                "boardtime.templatetags.help",
                "boardtime.templatetags.previews",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "boardtime.views.site.site_context",
            ],
        },
    }
]
FORM_RENDERER = "league.forms.rendering.Renderer"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
# Served from where they are, so nothing has to be collected or written.
WHITENOISE_USE_FINDERS = True

# No address serves this folder. Each upload goes out through a view that checks who is
# asking.
MEDIA_ROOT = DATA_DIR / "uploads"
# Room for the largest sheet when it is pasted. Files have their own limits.
DATA_UPLOAD_MAX_MEMORY_SIZE = 6 * 1024 * 1024
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o700

DATABASES = {"default": environment.database(DATA_DIR)}
LOCAL_CACHE = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    "default": environment.shared_cache(REDIS_URL),
    # Each process keeps its own. See tournaments/queries/versions.py.
    "pages": {
        "BACKEND": LOCAL_CACHE,
        "LOCATION": "pages",
        "OPTIONS": {"MAX_ENTRIES": 1500},
    },
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
environment.use_locked_time_zones()
USE_I18N = False

AUTH_USER_MODEL = "league.Account"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 30 * 24 * 60 * 60
ACCOUNT_ADAPTER = "league.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_SIGNUP_FORM_CLASS = "league.forms.accounts.NameForm"
ACCOUNT_FORMS = {"reset_password_from_key": "league.forms.passwords.ResetForm"}
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# Signing up needs no mail server. An address earns no rights until it is verified by
# league/services/accounts/addresses.py.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# A whole hall may share one address, so the tight limit is on each account.
ACCOUNT_RATE_LIMITS = {
    "login": "120/m/ip",
    "login_failed": "60/m/ip,5/300s/key",
    "signup": "60/m/ip",
}

CONFIGURED_MAIL = environment.mail()
MAIL_ENABLED = bool(CONFIGURED_MAIL)
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = (
    os.environ.get("BOARDTIME_FROM_EMAIL")
    or f"boardtime@{urlsplit(PUBLIC_URL).hostname}"
)
if CONFIGURED_MAIL:
    globals().update(CONFIGURED_MAIL)
elif mail_account := read_mail_account(DATA_DIR):
    globals().update(mail_account.settings)
    MAIL_ENABLED = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "inspections.api.authentication.BearerOrPinAuthentication",
        "rest_framework.authentication.SessionAuthentication",
        "league.api.authentication.CardAuthentication",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": [
        "league.api.parsers.ShallowJSONParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_PAGINATION_CLASS": "league.api.pagination.Pagination",
    "DEFAULT_FILTER_BACKENDS": ["league.api.filters.ListFilterBackend"],
    "DEFAULT_SCHEMA_CLASS": "league.api.schema.AutoSchema",
    "EXCEPTION_HANDLER": "league.api.problems.exception_handler",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Boardtime API",
    "DESCRIPTION": (
        "Send `Authorization: Bearer TOKEN`. "
        "Public tournaments can be read without one."
    ),
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # The page draws only what is on screen, so it opens as a list of topics.
    "SWAGGER_UI_SETTINGS": {
        "deepLinking": True,
        "docExpansion": "none",
        "tagsSorter": "alpha",
    },
    # Choices stay beside their fields, so that many called `status` cannot collide.
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "lines": {
            "()": "boardtime.ops.hosting.logs.Formatter",
            "structured": not sys.stderr.isatty(),
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "lines"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Refused requests are routine, and their addresses may hold an invitation's token.
    "loggers": {
        "django.request": {"level": "ERROR"},
        "django.security.csrf": {"level": "ERROR"},
    },
}
