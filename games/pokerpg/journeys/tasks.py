"""What the clock does to journeys that nobody is playing."""

from celery import shared_task

from games.pokerpg.journeys import actions


@shared_task
def notice_ready_eggs() -> None:
    actions.notice_ready_eggs()
