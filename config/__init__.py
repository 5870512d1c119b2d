"""Wiring only: settings, URLs, ASGI, Celery and the API root."""

from config.celery import app as celery_app

__all__ = ["celery_app"]
