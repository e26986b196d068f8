"""The one settings file. docs/hosting.md lists the environment variables that change it."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF

from clubs.site import environment, network, static_files

django_stubs_ext.monkeypatch()

DEBUG = os.environ.get("CLUBNIGHT_DEBUG") == "1"
DATA_FOLDER = environment.data_folder()
SECRET_KEY = environment.key("CLUBNIGHT_SECRET_KEY", DATA_FOLDER / "secret.key")
# Apart from SECRET_KEY, so that changing that signs people out but loses no signal book.
SIGNAL_BOOK_KEY = environment.key("CLUBNIGHT_SIGNAL_KEY", DATA_FOLDER / "signals.key")

# Hosts, origins and cookie flags all follow from one URL. A club room has none.
PUBLIC_URL = environment.public_url()
ALLOWED_HOSTS = [*network.own_hosts(), *filter(None, [urlsplit(PUBLIC_URL).hostname])]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
CSRF_FAILURE_VIEW = "clubs.site.mismatch.csrf_failure"
if SESSION_COOKIE_SECURE:
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # Forcing HTTPS on the host's other subdomains, or in browsers for good, is not ours to do.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header over plain HTTP, and log an error about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

DATABASES = {"default": environment.database(DATA_FOLDER)}
REDIS_URL = environment.redis_url()
# Not "default", or every socket would subscribe for itself. Only `games.live.cluster` uses it.
CHANNEL_LAYERS = {
    "relay": {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "clubs",
    "clubs.site",
    "games",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "clubs.writes.authority.AuthorityMiddleware",
    "clubs.web.submissions.CountOnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
    "games.limits.LimitsMiddleware",
]
ROOT_URLCONF = "clubs.site.urls"
ASGI_APPLICATION = "clubs.site.asgi.application"
TABLE_HOST = "clubs.tables.host.ClubHost"
# For tests and benchmarks: every delay and clock at a table runs this many times as fast.
TABLE_SPEED = float(os.environ.get("CLUBNIGHT_TABLE_SPEED", 1))

AUTH_USER_MODEL = "clubs.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
    "clubs.accounts.backends.AddressBackend",
]
LOGIN_URL = "/sign-in/"
SIGN_UP_IS_OPEN = environment.sign_up_is_open()

# Name and address are locked together, and not for long: a whole club may share one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "clubs.accounts.attempts.name_tried"
AXES_FAILURE_LIMIT = "clubs.accounts.attempts.most_failures"
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["code", "ip_address", "username"]
AXES_LOCKOUT_TEMPLATE = "clubs/accounts/locked_out.html"

MAIL = environment.mail_server()
HAS_MAIL = bool(MAIL.host)
EMAIL_HOST, EMAIL_PORT = MAIL.host, MAIL.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = MAIL.user, MAIL.password
EMAIL_USE_TLS, EMAIL_USE_SSL = MAIL.scheme == "smtp+tls", MAIL.scheme == "smtps"
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = MAIL.sender

# The origins of the browsers' own push services, as patterns. No other is ever called.
PUSH_SERVICES = [
    r"https://fcm\.googleapis\.com",
    r"https://jmt17\.google\.com",
    r"https://updates\.push\.services\.mozilla\.com",
    r"https://[a-z0-9-]+\.push\.apple\.com",
    r"https://[a-z0-9-]+\.notify\.windows\.com",
]

# A wheel carries templates/ inside the clubs package, where the app loader finds it.
CHECKOUT = Path(__file__).resolve().parents[2]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [CHECKOUT / "templates"] if (CHECKOUT / "manage.py").exists() else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
# An import's preview carries its file, of up to 5 MB, back as text.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024
# Enough for the results of a night of 5,000 players.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = f"/static/{static_files.fingerprint()}/"
STORAGES = {"staticfiles": {"BACKEND": "clubs.site.static_files.Storage"}}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LANGUAGE_CODE = "en-gb"
# There is one language, and asking which costs every address, date and number on a page.
USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "paths": {"()": "clubs.site.logs.WithoutPaths"},
        "repeats": {"()": "clubs.site.logs.WithoutRepeats"},
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["paths", "repeats"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "clubs": {"level": "INFO"},
        "games": {"level": "INFO"},
        # It would warn of every page that is not found.
        "django.request": {"level": "ERROR"},
    },
}
