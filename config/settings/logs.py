"""Logs, and who may read the metrics: see docs/operating/security.md."""

from config.safety import one_of
from config.settings.environment import PRODUCTION, env
from config.settings.security import SECRET_KEY

#: Empty, there is no /metrics.
METRICS_TOKEN: str = env.str("FLIPERAMA_METRICS_TOKEN", "")

_level = one_of("FLIPERAMA_LOG_LEVEL", "warning", ("debug", "info", "warning", "error")).upper()
_format = one_of("FLIPERAMA_LOG_FORMAT", "json" if PRODUCTION else "plain", ("json", "plain"))
_secrets = [SECRET_KEY, METRICS_TOKEN, env.str("GOOGLE_CLIENT_SECRET", "")]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": "config.logs.PlainFormatter", "secrets": _secrets},
        "json": {"()": "config.logs.JsonFormatter", "secrets": _secrets},
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": _format}},
    "root": {"handlers": ["console"], "level": _level},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        # A refusal is an answer, not a fault: only server errors are logged.
        "django.request": {"level": "ERROR"},
        # Anybody can provoke this one, and it comes with a traceback.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # Below this level they tell of every sweep, or of addresses and bodies that are secret.
        **{
            library: {"level": "WARNING"}
            for library in ("celery", "httpcore", "httpx", "oauthlib", "urllib3")
        },
    },
}
