"""Periodic housekeeping of accounts."""

from celery import shared_task
from django.core.management import call_command

from accounts import actions


@shared_task
def forget_expired() -> None:
    call_command("clearsessions")
    actions.forget_absent_guests()
