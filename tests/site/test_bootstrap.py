"""`bootstrap` and the steps that apps register with it."""

from django.core.management import call_command

from games.packs.models import Pack
from games.site import bootstrap


def test_steps_run_by_order_and_speak_under_their_title(monkeypatch):
    monkeypatch.setattr(bootstrap, "_steps", {})
    bootstrap.register("Publicar", lambda say: say("pacote 1"), order=90)
    bootstrap.register("Carregar", lambda say: None, order=10)
    lines = []
    bootstrap.run_steps(lines.append)
    assert lines == ["• Carregar", "• Publicar", "  pacote 1"]


def test_a_second_bootstrap_publishes_nothing_new(transactional_db):
    published = Pack.objects.get()
    call_command("bootstrap")
    assert Pack.objects.get() == published
