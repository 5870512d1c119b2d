"""The database, the channel layer, the cache and Celery's broker."""

from config.settings.environment import DATA_DIR, TIME_ZONE, env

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
    database["ENGINE"] = "games.site.outages.postgresql"
    database.setdefault("OPTIONS", {})["pool"] = {
        "min_size": 2,
        "max_size": 16,
        "timeout": 10,
        # By default the wait between attempts doubles for five minutes, and outlasts the outage.
        "reconnect_timeout": 7,
    }
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Channels, cache and Celery: Redis where there is one, else this process's memory.

REDIS_URL: str = env.str("REDIS_URL", "")
REDIS_PREFIX: str = env.str("FLIPERAMA_REDIS_PREFIX", "fliperama")

CACHES: dict[str, dict[str, object]]
CHANNEL_LAYERS: dict[str, dict[str, object]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, object]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "games.site.outages.channel_layer.PatientChannelLayer",
            "CONFIG": {
                # redis-py's default time-out is shorter than the layer's blocking read.
                "hosts": [{"address": REDIS_URL, "socket_timeout": 15, "max_connections": 1000}],
                # All of a process's sockets share one queue.
                "capacity": 10_000,
                "prefix": f"{REDIS_PREFIX}:channels",
            },
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "games.site.outages.cache.PatientCache",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": f"{REDIS_PREFIX}:cache",
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {"global_keyprefix": f"{REDIS_PREFIX}:celery:"}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "games.site.serving.layer.LocalChannelLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            # The default of 300 would forget rate limits as soon as there was a crowd.
            "OPTIONS": {"MAX_ENTRIES": 50_000},
        }
    }
    CELERY_BROKER_URL = "memory://localhost"
    # The default interval makes every task wait up to a second.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05}

CELERY_TIMEZONE = TIME_ZONE
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
