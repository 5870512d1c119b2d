"""What the clock does to packs."""

from celery import shared_task

from games.packs import actions


@shared_task
def promote_due_packs() -> None:
    actions.promote_due_packs()


@shared_task
def prune_packs() -> None:
    actions.prune_packs()
