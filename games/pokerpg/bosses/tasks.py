"""What the clock does to the weekly event."""

from celery import shared_task

from games.pokerpg.bosses import actions


@shared_task
def turn_week() -> None:
    actions.turn_week()
