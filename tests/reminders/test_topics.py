"""Which reminder a player gets, and when."""

from datetime import UTC, datetime, timedelta

import pytest

from accounts.models import Player, Recipient, Reminder
from accounts.tasks import forget_expired
from games.packs.models import News
from games.pokerpg.bosses.models import Week
from games.pokerpg.bosses.queries import this_week
from games.pokerpg.bosses.tasks import turn_week
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bosses.calendar import BRASILIA, boss_of, start_of
from games.pokerpg.engine.career.badges import Gauge
from games.pokerpg.engine.narration.journey.wording import number
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.tasks import notice_ready_eggs
from tests.journeys.gamers import END
from tests.support.eggs import plant_egg

HOUR = 3600


@pytest.fixture(autouse=True)
def _on_a_monday_at_noon(clock, monkeypatch):
    clock.now = datetime.fromtimestamp(start_of(this_week() + 1) + 12 * HOUR, UTC)
    monkeypatch.setattr("time.time", lambda: clock.now.timestamp())


def symbols(phone):
    return "".join(title[0] for title in phone.titles)


def near_a_badge(short_of_nine_tenths=0):
    badge = min(
        (each for each in live_content().badges if each.gauge is Gauge.KNOCKOUTS),
        key=lambda each: each.target,
    )
    total = badge.target * 9 // 10 - short_of_nine_tenths
    Player.objects.get().counters.update_or_create(
        mode="hard", measure="knockouts", subject="", defaults={"total": total}
    )
    return badge, total


def test_an_egg_is_announced_at_its_hour_without_its_species(gamer, phone, clock):
    game = gamer.start(nickname="Brasa")
    plant_egg(game.id, "dratini", HOUR)
    clock.sweep_after(minutes=59)
    assert phone.shown == []
    clock.move(minutes=1)
    notice_ready_eggs()
    clock.sweep_after(seconds=0)
    [note] = phone.shown
    assert (note["title"][0], note["url"]) == ("🥚", f"/pokerpg/jornada/{game.id}")
    assert "Brasa" in note["body"]
    assert "dratini" not in str(note).lower()


def test_the_five_come_one_a_day_and_the_most_interesting_first(gamer, phone, clock):
    clock.move(days=6, hours=11)
    gamer.call("POST", "/api/account/presence")
    plant_egg(gamer.start().id, "dratini", 2 * HOUR)
    near_a_badge()
    News.objects.create(title="Chegou Johto", published_at=clock.now + timedelta(minutes=1))

    clock.sweep_after(hours=11)
    for days in range(1, 6):
        clock.sweep_after(hours=23, minutes=59)
        assert symbols(phone) == "🥚🏅🎒🏆📜"[:days]
        clock.sweep_after(minutes=1)
    boss, news = phone.shown[3:]
    assert boss_of(this_week(), live_content()).name in boss["title"]
    assert (boss["url"], news["url"]) == ("/pokerpg/arena", "/pokerpg/novidades")
    assert news["body"] == "Chegou Johto"


def test_the_partner_waits_ten_hours_and_speaks_once_an_absence(gamer, phone, clock):
    gamer.start(nickname="Antiga")
    game = gamer.start(nickname="Brasa")
    game.play()
    gamer.start(nickname="Encerrada").play(END)
    clock.sweep_after(hours=9, minutes=59)
    assert phone.shown == []
    clock.sweep_after(minutes=1)
    clock.sweep_after(days=2)
    [note] = phone.shown
    assert "Brasa" in note["title"]
    assert "Nível 5" in note["body"]
    assert game.state["summary"]["route_name"] in note["body"]

    gamer.call("POST", "/api/account/presence")
    clock.sweep_after(hours=10)
    assert symbols(phone) == "🎒🎒"


def test_a_badge_is_near_from_ninety_per_cent_and_is_told_once(gamer, phone, clock):
    for short, expected in ((1, ""), (0, "🏅"), (0, "🏅")):
        badge, total = near_a_badge(short)
        gamer.call("POST", "/api/account/presence")
        clock.sweep_after(hours=25)
        assert symbols(phone) == expected
    [note] = phone.shown
    assert badge.name in note["title"]
    assert f"{number(total)} de {number(badge.target)}" in note["body"]


def test_a_new_week_and_scheduled_news_reach_one_who_had_nothing_coming(phone, clock):
    News.objects.create(title="Já lida", published_at=clock.now - timedelta(hours=1))
    clock.sweep_after(days=1)
    assert Recipient.objects.get().review_at is None
    News.objects.create(title="Agendada", published_at=clock.now + timedelta(hours=2))
    clock.sweep_after(hours=1)
    assert phone.shown == []
    clock.sweep_after(hours=1)
    assert [note["body"] for note in phone.shown] == ["Agendada"]

    clock.sweep_after(days=2)
    clock.now = datetime.fromtimestamp(start_of(this_week() + 1), UTC)
    turn_week()
    Week.objects.update(announced_at=clock.now)
    clock.sweep_after(seconds=1)
    assert symbols(phone) == "📜🏆"


def test_nothing_reaches_one_who_is_playing_even_uncounted(gamer, phone, clock):
    gamer.send("PATCH", "/api/account", is_counted=False)
    plant_egg(gamer.start().id, "dratini", 90)
    for _ in range(8):
        clock.sweep_after(minutes=1)
        gamer.call("POST", "/api/account/presence")
    clock.sweep_after(hours=1)
    assert phone.shown == []


def test_quiet_hours_hold_a_reminder_until_they_end(gamer, phone, clock):
    gamer.send("PUT", "/api/reminders/quiet-hours", start=21, end=8, utc_offset=-180)
    gamer.start()
    clock.sweep_after(hours=10)
    clock.sweep_after(hours=9, minutes=59)
    assert phone.shown == []
    clock.sweep_after(minutes=1)
    assert (symbols(phone), clock.now.astimezone(BRASILIA).hour) == ("🎒", 8)


def test_a_push_service_does_not_hold_a_reminder_into_quiet_hours(gamer, phone, clock):
    gamer.send("PUT", "/api/reminders/quiet-hours", start=23, end=7, utc_offset=-180)
    gamer.start()
    clock.sweep_after(hours=10)
    assert phone.requests[0][0]["TTL"] == str(HOUR)


def test_a_broken_save_holds_up_nobody_else(gamer, phone, clock, service, caplog):
    plant_egg(gamer.start().id, "dratini", HOUR)
    Journey.objects.update(snapshot="{}")
    other, theirs = type(gamer)(), service.new_browser()
    other.post("/api/reminders/subscribe", theirs.subscription)
    other.start()
    clock.sweep_after(hours=10)
    assert (symbols(phone), symbols(theirs)) == ("", "🎒")
    assert "could not be worked out" in caplog.text


def test_old_reminders_are_forgotten_only_once_the_player_is_back(gamer, phone, clock):
    gamer.start()
    clock.sweep_after(hours=10)
    clock.move(days=91)
    forget_expired()
    assert Reminder.objects.count() == 1
    gamer.call("POST", "/api/account/presence")
    forget_expired()
    assert Reminder.objects.count() == 0
