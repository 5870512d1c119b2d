"""Players read a note while its pack is live, or from its own time."""

import pytest

from games.packs.models import Pack
from tests.content_editor.drafting import price_potion

pytestmark = pytest.mark.django_db
ADD = "/admin/packs/news/add/"


@pytest.fixture
def titles(client):
    return lambda: [note["title"] for note in client.get("/api/news").json()]


def test_a_packs_note_comes_and_goes_with_its_changes(editor, publisher, titles):
    for number, title in ((2, "Primeira"), (3, "Segunda")):
        price_potion(number)
        editor.send_to_test(news_title=title, news_body="Mais barata.")
        assert title not in titles()
        publisher.post(f"{number}/put-live/")
    assert titles() == ["Segunda", "Primeira"]
    publisher.post("1/put-live/")
    assert titles() == []
    publisher.post("2/put-live/")
    assert titles() == ["Primeira"]


def test_a_second_try_starts_from_the_first_ones_note(editor):
    price_potion(7)
    editor.send_to_test(news_title="Liquidação", news_body="Poção por 7.")
    assert "Poção por 7." in editor.get("publish/").text


def test_half_a_note_publishes_nothing(editor):
    price_potion(7)
    assert "precisa de título" in editor.send_to_test(news_body="Só o texto").text
    assert Pack.objects.count() == 1


def test_only_a_publisher_writes_one_alone_and_it_waits_for_its_time(editor, publisher, titles):
    def note(title, day):
        return {"title": title, "body": "Oi", "published_at_0": day, "published_at_1": "10:00"}

    assert editor.client.post(ADD, note("Sem revisão", "01/01/2020")).status_code == 403
    assert publisher.client.post(ADD, note("Ontem", "01/01/2020")).status_code == 302
    assert publisher.client.post(ADD, note("Amanhã", "01/01/2090")).status_code == 302
    assert titles() == ["Ontem"]
    slip = note("Nunca", "31/12/9999") | {"published_at_1": "23:59"}
    form = publisher.client.post(ADD, slip).text
    assert "Confira o ano" in form
    assert "Nunca" in form


def test_a_bad_limit_is_refused(client):
    assert client.get("/api/news?limit=-1").status_code == 422
