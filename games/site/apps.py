from django.apps import AppConfig
from django.conf import settings
from ninja import Schema


class SiteConfig(AppConfig):
    name = "games.site"
    verbose_name = "Site"

    def ready(self) -> None:
        # Ninja would compile a validator for every route's response as it is imported. That takes
        # seconds for the games' views, whose routes only use them as documentation.
        Schema.model_config["defer_build"] = True

        from accounts.reminders.keys import site_key
        from games.site import bootstrap, texts
        from games.site.watching.celery_signals import watch_tasks

        if settings.METRICS_TOKEN:
            watch_tasks()

        def make_push_key(say: bootstrap.Say) -> None:
            site_key()

        bootstrap.register(texts.PUSH_KEY, make_push_key)
