"""Every setting, for every way of running. `docs/operations.md` lists the variables."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs
from celery.schedules import crontab
from django.utils.log import CallbackFilter

from config.http.logs import only_crashes
from config.runtime import service_urls, site_options
from config.runtime.production import check_environment
from config.runtime.secret_key import stored_secret_key

django_stubs_ext.monkeypatch()  # lets Django's classes take type parameters

env = environ.Env()
text = env.ENVIRON.get  # raw: `env.str` reads a value that starts with `$` as a variable's name

PRODUCTION: bool = env.bool("LONGWOOD_PRODUCTION", False)
if PRODUCTION:
    check_environment(env.ENVIRON)

DATA_DIR = Path(env.str("LONGWOOD_DATA_DIR", "") or platformdirs.user_data_dir("longwood"))
DATA_DIR = DATA_DIR.expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the secret seeds

SITE_NAME: str = " ".join(text("LONGWOOD_SITE_NAME", "").split()) or "Longwood"
SITE_TITLE: str = SITE_NAME if "solitaire" in SITE_NAME.lower() else f"{SITE_NAME} solitaire"
PUBLIC_URL: str = service_urls.public_url(env.ENVIRON)
IS_HTTPS: bool = PUBLIC_URL.startswith("https://")  # so a proxy is in front, since we speak no TLS
REDIS_URL: str = service_urls.redis_url(env.ENVIRON)
CONTACT_URL: str = env.str("LONGWOOD_CONTACT_URL", "")
METRICS_TOKEN: str = text("LONGWOOD_METRICS_TOKEN", "")
THROTTLE: bool = env.str("LONGWOOD_THROTTLE", "on") != "off"
DAYS_AHEAD: int = env.int("LONGWOOD_DAYS_AHEAD", 14)
POOL_SIZE: int = env.int("LONGWOOD_POOL_SIZE", 500)
PUZZLES: int = env.int("LONGWOOD_PUZZLES", 2000)
# Of Chrome, Chromium, Firefox, Safari and Edge. A leading dot allows any host under that name.
PUSH_HOSTS: list[str] = env.list(
    "LONGWOOD_PUSH_HOSTS",
    default=[
        *("fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com"),
        *(".push.apple.com", ".notify.windows.com"),
    ],
)
OWN_PAGES = {
    "privacy": site_options.own_page(env.ENVIRON, "LONGWOOD_PRIVACY_FILE"),
    "terms": site_options.own_page(env.ENVIRON, "LONGWOOD_TERMS_FILE"),
}
APPLE_APPS = site_options.apple_apps(env.ENVIRON)
ANDROID_APPS = site_options.android_apps(env.ENVIRON)

# Django

DEBUG = False
SECRET_KEY = text("LONGWOOD_SECRET_KEY") or stored_secret_key(DATA_DIR / "secret-key")
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
ROOT_URLCONF = "config.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    "config",
    "frontend",
    "tournaments",
    "tournaments.championship",
    "tournaments.clubs",
    "races",
    "races.ratings",
    "leaderboards",
    "leaderboards.leagues",
    "fair_play",
    "drills",
    "reminders",
    "games",
    "games.puzzles",
    "accounts",
    "accounts.safety",
    "core",
    "allauth",
    "allauth.account",
    "allauth.headless",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "config.http.health.answer_probes",
    "config.http.logs.log_requests",
    "django.middleware.security.SecurityMiddleware",
    "config.http.middleware.content_security_policy",
    "corsheaders.middleware.CorsMiddleware",
    "accounts.middleware.ignore_others_cookies",
    "config.http.caching.tag_or_never_cache",
    "accounts.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "config.http.middleware.drop_closing_slash",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "config.http.errors.RefusalMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "frontend.context.site",
            ],
            "builtins": ["frontend.templatetags.site"],  # for pages drawn with no request, too
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "config.runtime.storage.ModuleStorage"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
        "json": {"()": "config.http.logs.JsonFormatter"},
    },
    "filters": {"crashes": {"()": CallbackFilter, "callback": only_crashes}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "json" if PRODUCTION else "plain",
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        "uvicorn": {"level": "ERROR"},  # its warnings are of clients' mistakes
        "django.request": {"filters": ["crashes"]},
        "served": {"level": "INFO" if PRODUCTION else "WARNING"},
        **{
            name: {"level": "INFO"}
            for name in (
                "accounts",
                "config",
                "core",
                "games",
                "leaderboards",
                "races",
                "reminders",
            )
        },
    },
}

if IS_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
if PRODUCTION:
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SILENCED_SYSTEM_CHECKS = ["security.W021"]  # preloading is for the domain's owner to ask for
elif IS_HTTPS:
    MIDDLEWARE.insert(0, "config.http.middleware.assume_https")

# The database

DATABASES: dict[str, dict[str, Any]]
if _url := service_urls.database_url(env.ENVIRON):
    from config.runtime.postgres import POOL

    DATABASES = {"default": {**env.db_url_config(_url), "CONN_HEALTH_CHECKS": True}}
    DATABASES["default"]["DISABLE_SERVER_SIDE_CURSORS"] = True  # a pooler would lose them
    _given = DATABASES["default"].get("OPTIONS", {})  # in the URL's query
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 3,
        # Workers have no statement timeout, so TCP has to detect a dead host.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "tcp_user_timeout": 30_000,
        **_given,
        # JIT compilation takes longer than our queries do.
        "options": f"-c jit=off {_given.get('options', '')}".strip(),
        "pool": POOL,
    }
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "longwood.sqlite3",
            "CONN_MAX_AGE": None,  # opening it costs more than most requests do
            "OPTIONS": {
                # FULL, because an acknowledged move must outlast a power cut.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                # A deferred transaction that reads first fails at once if the write lock is taken.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }

# The broker, the channel layer and the cache

CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
MEMORY_CACHE = {"OPTIONS": {"MAX_ENTRIES": 50_000}}  # with no Redis, or while it is down
if REDIS_URL:
    _timeouts = {"socket_connect_timeout": 1, "socket_timeout": 2}
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = _timeouts
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "config.runtime.cache.RedisOrMemoryCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": dict.fromkeys(_timeouts, 0.5),  # short, since memory is the fallback
        }
    }
else:
    _queue = DATA_DIR / "queue"
    _queue.mkdir(exist_ok=True)
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "config.runtime.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"folder": str(_queue), "polling_interval": 0.1}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels.layers.InMemoryChannelLayer",
            # A watch joins its group once, and by default would be dropped from it after a day.
            "CONFIG": {"group_expiry": 100 * 365 * 24 * 60 * 60},
        }
    }
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", **MEMORY_CACHE}
    }

# Celery. Short work goes to `hints` and long work to `proofs`, so no hint waits behind a proof.

CELERY_TASK_DEFAULT_QUEUE = "proofs"
CELERY_TASK_ROUTES = {
    task: {"queue": "hints"}
    for task in ("games.tasks.answer_quick", "games.tasks.sweep", "drills.tasks.judge_tries")
}
CELERY_TASK_IGNORE_RESULT = True  # workers write their answers to the database
CELERY_TASK_PUBLISH_RETRY = False  # a sweep sends again whatever was lost
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # no state file: every task can safely run again
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    name: {"task": task, "schedule": schedule}  # in seconds, or a time of day
    for name, task, schedule in (
        ("send lost jobs again", "games.tasks.sweep", 2),
        ("expire, pack and delete games", "games.tasks.keep_up", 5),
        ("prove deals", "games.tasks.prove_deals", 10),
        ("make tournaments' deals", "tournaments.tasks.make_deals", 10),
        ("end tournaments, and make up lost time", "tournaments.tasks.keep_time", 10),
        ("count Opens for the championship", "tournaments.championship.tasks.count_entries", 10),
        ("play the bots' games at dailies", "games.tasks.set_the_pace", 10),
        ("cut puzzles", "games.tasks.cut_puzzles", 10),
        ("judge tries at drills whose tasks were lost", "drills.tasks.judge_tries", 10),
        ("send reminders", "reminders.tasks.send_due", 10),
        ("check games for fair play", "leaderboards.tasks.trace_games", 10),
        ("check rated games", "races.ratings.tasks.check_results", 10),
        ("measure agreement", "fair_play.tasks.measure_agreement", 10),
        ("make and announce leagues' tournaments", "tournaments.clubs.tasks.keep_up", 30),
        ("settle races that nobody saw end", "races.tasks.settle_races", 30),
        ("finish recounts that were cut short", "leaderboards.tasks.finish_recounts", 30),
        ("award titles", "tournaments.championship.tasks.award_titles", 60),
        ("clear abandoned lobbies", "races.tasks.clear_lobbies", 600),
        ("purge idle guests", "accounts.tasks.purge", crontab("0", "3")),
        ("tidy games", "games.tasks.tidy", crontab("30", "3")),
        ("drop deals that no tournament used", "tournaments.tasks.tidy", crontab("45", "3")),
        ("forget old fingerprints", "leaderboards.tasks.forget_fingerprints", crontab("0", "9")),
    )
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.backend.NameOrEmail"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_LOGIN_METHODS = {"username"}  # one field, in which our backend takes an address too
ACCOUNT_FORMS = {"login": "accounts.forms.SignInForm"}
ACCOUNT_PREVENT_ENUMERATION = "strict"  # accounts may share an address; one may verify it
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"[{SITE_NAME}] "
ACCOUNT_SESSION_REMEMBER = True
# allauth's default of one in three minutes would block a resend after a failed or stranger's mail.
AUTH_RATE_LIMITS = {"confirm_email": "5/15m/key"}
ACCOUNT_RATE_LIMITS: dict[str, str] | bool = AUTH_RATE_LIMITS if THROTTLE else False
_oidc_apps = site_options.oidc_apps(env.ENVIRON)
PROVIDER_NAMES: dict[str, str] = {app["provider_id"]: app["name"] for app in _oidc_apps}
SOCIALACCOUNT_ADAPTER = "accounts.providers.ProviderAdapter"
SOCIALACCOUNT_AUTO_SIGNUP = False  # a player chooses their name
SOCIALACCOUNT_PROVIDERS: dict[str, dict[str, Any]] = {
    "openid_connect": {
        "APPS": _oidc_apps,
        "provider_class": "accounts.providers.Provider",
        "OAUTH_PKCE_ENABLED": True,
        "SCOPE": ["openid", "email"],
    }
}
HEADLESS_SERVE_SPECIFICATION = True
HEADLESS_SPECIFICATION_TEMPLATE_NAME = None  # its page needs an outside host
ALLAUTH_TRUSTED_PROXY_COUNT = env.int("LONGWOOD_PROXIES", 1 if IS_HTTPS else 0)

globals().update(env.email_url_config(service_urls.mail_url(env.ENVIRON)))
EMAIL_TIMEOUT = 5
DEFAULT_FROM_EMAIL = env.str("LONGWOOD_EMAIL_FROM", "longwood@localhost")

# The REST API

CORS_ALLOWED_ORIGINS = site_options.cors_origins(env.ENVIRON)
CORS_URLS_REGEX = "^/api/(?!auth/browser/)"
CORS_ALLOW_HEADERS = [
    *("content-type", "if-none-match", "x-session-token"),
    *("x-email-verification-key", "x-password-reset-key"),
]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Retry-After"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.callers.CallerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],  # a route fetches and authorises in one call
    "DEFAULT_PARSER_CLASSES": ["config.http.json.Parser"],
    "DEFAULT_RENDERER_CLASSES": ["config.http.json.Renderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "config.http.json.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "config.schema.openapi.RouteSchema",
    "EXCEPTION_HANDLER": "config.http.errors.handle_api_exception",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Longwood",
    "VERSION": "1",
    "DESCRIPTION": (
        "Solitaire, with a daily deal for everyone. Get a token from `POST /api/v1/guests`,"
        " or by signing up or in: `/api/auth/openapi.json` describes those routes, and"
        " `/api/v1/asyncapi` the sockets. A reply that is the same for everyone has an `ETag`, and"
        " is 304 for a request that sends it back as `If-None-Match`."
    ),
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,  # it would only list the choices again
    "POSTPROCESSING_HOOKS": [
        "config.schema.openapi.add_components",
        "config.schema.openapi.add_examples",
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
    ],
}
