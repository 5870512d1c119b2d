"""What the clock does to journeys that nobody is playing."""

from celery import shared_task

from games.pokerpg.journeys import actions, pruning


@shared_task
def notice_ready_eggs() -> None:
    actions.notice_ready_eggs()


@shared_task
def prune_logs() -> None:
    pruning.prune_logs()
