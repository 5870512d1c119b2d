"""The sweep for packs whose time has come."""

from celery import shared_task

from games.packs import actions


@shared_task
def promote_due_packs() -> None:
    actions.promote_due_packs()
