from django.apps import AppConfig


class RemindersConfig(AppConfig):
    name = "games.pokerpg.reminders"
    verbose_name = "PokéRPG: lembretes"

    def ready(self) -> None:
        from accounts.reminders import topics
        from games.pokerpg.reminders.topics import TOPICS

        for topic in TOPICS:
            topics.register(topic)
