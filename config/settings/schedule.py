"""The periodic tasks."""

from datetime import timedelta

from celery.schedules import crontab

CELERY_BEAT_SCHEDULE: dict[str, dict[str, object]] = {
    "forget-expired": {"task": "accounts.tasks.forget_expired", "schedule": timedelta(hours=6)},
    "prune-logs": {
        "task": "games.pokerpg.journeys.tasks.prune_logs",
        "schedule": timedelta(hours=6),
    },
    "prune-packs": {"task": "games.packs.tasks.prune_packs", "schedule": timedelta(hours=6)},
    "promote-due-packs": {
        "task": "games.packs.tasks.promote_due_packs",
        "schedule": timedelta(seconds=10),
    },
    # On every minute, so that Monday's midnight is one of them and a missed one is made up for.
    "turn-week": {"task": "games.pokerpg.bosses.tasks.turn_week", "schedule": crontab()},
    "sweep-rooms": {
        "task": "games.pokerpg.rooms.tasks.sweep_rooms",
        "schedule": timedelta(seconds=1),
        # After a worker's outage, one sweep does the work of all that were missed.
        "options": {"expires": 10},
    },
    "send-reminders": {
        "task": "accounts.tasks.send_reminders",
        "schedule": timedelta(seconds=30),
        "options": {"expires": 30},
    },
    "notice-ready-eggs": {
        "task": "games.pokerpg.journeys.tasks.notice_ready_eggs",
        "schedule": timedelta(seconds=10),
    },
}
