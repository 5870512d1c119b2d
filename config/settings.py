"""Settings for every installation. What varies comes from the environment: see docs/running.md."""

from datetime import date, timedelta
from email.utils import parseaddr
from pathlib import Path

import django_stubs_ext
import environ
from celery.schedules import crontab

from config.data_folder import open_data_folder, secret_key_in

# Lets annotations such as ModelAdmin[Route] be evaluated.
django_stubs_ext.monkeypatch()

env = environ.Env()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = open_data_folder(env.str("FLIPERAMA_DATA", ""), code=BASE_DIR)
EXPORTED_DEFAULTS = BASE_DIR / "games" / "packs" / "exported"
# Whether PokéAPI's figures and pictures may be fetched.
UPSTREAM_ENABLED: bool = env.bool("FLIPERAMA_UPSTREAM", True)
POKEAPI_FILES_URL = "https://raw.githubusercontent.com/PokeAPI"

DEBUG: bool = env.bool("FLIPERAMA_DEBUG", False)
SECRET_KEY: str = env.str("SECRET_KEY", "") or secret_key_in(DATA_DIR)
ALLOWED_HOSTS: list[str] = env.list("ALLOWED_HOSTS", default=["127.0.0.1", "localhost", "[::1]"])

INSTALLED_APPS = [
    "unfold",
    "unfold.contrib.filters",
    "unfold.contrib.forms",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_vite",
    "ninja",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.google",
    "accounts",
    "games.site",
    "games.packs",
    "games.reports",
    "games.pokerpg.content",
    "games.pokerpg.saga",
    "games.pokerpg.sprites",
    "games.pokerpg.careers",
    "games.pokerpg.bosses",
    "games.pokerpg.journeys",
    "games.pokerpg.offline",
    "games.pokerpg.rankings",
    "games.pokerpg.reminders",
    "games.pokerpg.rooms",
    "games.pulo_da_conta",
    "games.space_hauler",
    "content_editor",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "games.site.middleware.StaticFilesMiddleware",
    "games.site.middleware.ApiProblemMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.GuestCookieMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

LANGUAGE_CODE = "pt-br"
LOCALE_PATHS = [BASE_DIR / "games" / "site" / "locale"]
TIME_ZONE = "America/Sao_Paulo"

# Database

database = env.db_url_config(env.str("DATABASE_URL", "") or "sqlite://")
if not env.str("DATABASE_URL", ""):
    database["NAME"] = DATA_DIR / "fliperama.sqlite3"
if database["ENGINE"] == "django.db.backends.sqlite3":
    database["CONN_MAX_AGE"] = None
    database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        # A transaction that upgrades from reading to writing fails at once instead of waiting.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    database["CONN_HEALTH_CHECKS"] = True
    database.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 16, "timeout": 10}
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Channels, cache and Celery: Redis where there is one, else this process's memory.

REDIS_URL: str = env.str("REDIS_URL", "")
REDIS_PREFIX: str = env.str("FLIPERAMA_REDIS_PREFIX", "fliperama")

CHANNEL_LAYERS: dict[str, dict[str, object]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, object]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.core.RedisChannelLayer",
            "CONFIG": {
                # redis-py's default time-out is shorter than the layer's blocking read.
                "hosts": [{"address": REDIS_URL, "socket_timeout": 15}],
                "prefix": f"{REDIS_PREFIX}:channels",
            },
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": f"{REDIS_PREFIX}:cache",
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {"global_keyprefix": f"{REDIS_PREFIX}:celery:"}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    CELERY_BROKER_URL = "memory://localhost"
    # The default interval makes every task wait up to a second.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05}

CELERY_TIMEZONE = TIME_ZONE
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BEAT_SCHEDULE: dict[str, dict[str, object]] = {
    "forget-expired": {"task": "accounts.tasks.forget_expired", "schedule": timedelta(hours=6)},
    "promote-due-packs": {
        "task": "games.packs.tasks.promote_due_packs",
        "schedule": timedelta(seconds=10),
    },
    # On every minute, so that Monday's midnight is one of them and a missed one is made up for.
    "turn-week": {"task": "games.pokerpg.bosses.tasks.turn_week", "schedule": crontab()},
    "sweep-rooms": {
        "task": "games.pokerpg.rooms.tasks.sweep_rooms",
        "schedule": timedelta(seconds=1),
        # After a worker's outage, one sweep does the work of all that were missed.
        "options": {"expires": 10},
    },
    "send-reminders": {
        "task": "accounts.tasks.send_reminders",
        "schedule": timedelta(seconds=30),
        "options": {"expires": 30},
    },
    "notice-ready-eggs": {
        "task": "games.pokerpg.journeys.tasks.notice_ready_eggs",
        "schedule": timedelta(seconds=10),
    },
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{validator}"}
    for validator in (
        "UserAttributeSimilarityValidator",
        "MinimumLengthValidator",
        "CommonPasswordValidator",
        "NumericPasswordValidator",
    )
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
GUEST_LIFETIME = timedelta(days=365)
ADMIN_LINK_LIFETIME = timedelta(minutes=60)
SIGN_IN_LINK_LIFETIME = timedelta(minutes=20)
SIGNED_IN_LIFETIME = timedelta(days=180)
AFTER_SIGN_IN_URL = "/pokerpg/conta"
# Accounts made up to this day wear the Alpha insignia.
BOSS_ATTEMPT_EVERY = timedelta(hours=env.int("FLIPERAMA_BOSS_ATTEMPT_HOURS", 8))
ALPHA_UNTIL = date.fromisoformat(env.str("FLIPERAMA_ALPHA_UNTIL", "2027-06-30"))

ACCOUNT_ADAPTER = "accounts.sign_in.adapters.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*"]
# Both ways in prove the address themselves.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_RATE_LIMITS = {
    "sign_in_link": "20/h/ip,3/10m/key",
    "friend_request": "30/h/user",
    "export": "5/h/key",
    "push_subscription": "30/h/key,300/h/ip",
    "room_opening": "20/h/key,300/h/ip",
    "room_joining": "30/m/key",
    "room_guess": "20/10m/ip",
    "room_request": "60/10s/key",
    "room_invitation": "20/10m/key",
    "room_report": "10/h/key",
    "report": "30/h/ip,5/10m/key,20/d/key",
}
SOCIALACCOUNT_ADAPTER = "accounts.sign_in.adapters.GoogleAdapter"
SOCIALACCOUNT_EMAIL_AUTHENTICATION = True
SOCIALACCOUNT_EMAIL_AUTHENTICATION_AUTO_CONNECT = True
SOCIALACCOUNT_PROVIDERS: dict[str, dict[str, object]] = {}
if google_client_id := env.str("GOOGLE_CLIENT_ID", ""):
    SOCIALACCOUNT_PROVIDERS["google"] = {
        "APP": {"client_id": google_client_id, "secret": env.str("GOOGLE_CLIENT_SECRET")},
        "SCOPE": ["email"],
        "OAUTH_PKCE_ENABLED": True,
    }

# With no mail server, messages are printed to the console.
vars().update(env.email_url_config(env.str("EMAIL_URL", "") or "consolemail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL: str = env.str("EMAIL_FROM", "Fliperama <fliperama@localhost>")

# The only hosts that reminders are posted to. A leading dot takes in subdomains.
PUSH_SERVICES: list[str] = env.list(
    "FLIPERAMA_PUSH_SERVICES",
    default=[
        "fcm.googleapis.com",
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        ".push.apple.com",
        ".notify.windows.com",
    ],
)
# Whom a push service writes to about this site.
PUSH_CONTACT = f"mailto:{parseaddr(DEFAULT_FROM_EMAIL)[1]}"

# Static files are served from where they lie, so that no start waits for collectstatic.

STATIC_URL = "/static/"
VITE_OUTPUT = BASE_DIR / "static" / "dist"
STATICFILES_DIRS = [VITE_OUTPUT]
DJANGO_VITE = {"default": {"manifest_path": VITE_OUTPUT / "manifest.json"}}
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_USE_MANIFEST = False
MEDIA_ROOT = DATA_DIR / "uploads"

UNFOLD = {
    "SITE_TITLE": "Fliperama",
    "SITE_HEADER": "Fliperama",
    "SITE_SYMBOL": "joystick",
    "SITE_DROPDOWN": [
        {"icon": "edit_square", "title": "Estúdio", "link": "/editor/"},
        {"icon": "home", "title": "Site", "link": "/"},
    ],
    "SIDEBAR": {"navigation": "content_editor.sidebar.navigation"},
    "SITE_FAVICONS": [
        {"rel": "icon", "type": "image/svg+xml", "href": f"{STATIC_URL}site/icon.svg"}
    ],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": env.str("FLIPERAMA_LOG_LEVEL", "WARNING").upper()},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        # A refusal is an answer, not a fault: only server errors are logged.
        "django.request": {"level": "ERROR"},
    },
}
