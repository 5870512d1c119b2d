"""What the clock does to rooms."""

from celery import shared_task

from games.pokerpg.rooms import actions


@shared_task
def sweep_rooms() -> None:
    actions.sweep()
