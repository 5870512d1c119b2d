"""The periodic work of accounts."""

from celery import shared_task
from django.core.management import call_command

from accounts import actions
from accounts.reminders.actions import forget_old_reminders
from accounts.reminders.sweep import sweep
from accounts.sign_in.actions import forget_expired_links


@shared_task
def forget_expired() -> None:
    call_command("clearsessions")
    actions.forget_absent_guests()
    forget_expired_links()
    forget_old_reminders()


@shared_task
def send_reminders() -> None:
    sweep()
