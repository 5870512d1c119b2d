"""From the daily challenge to its ranking, a friend's profile and a shared battle."""

from playwright.sync_api import expect

from tests.support.members import sign_in_on
from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws

MARKUP = "<i>Bia</i>"
RIVAL = f"""
from accounts.models import Friendship, Player
from games.pokerpg.engine.births import fresh_move
from tests.support.finishes import account, finish
me, rival = Player.objects.exclude(user=None).get(), account({MARKUP!r})
rival.friend_code, rival.insignia = "BBBBBB", "boss-rayquaza"
rival.nickname += "WWWWWW"
rival.save()
Friendship.objects.create(asker=me, asked=rival, is_accepted=True)
finish(rival, 12345)
journey.hero.nickname = {MARKUP!r}
journey.hero.level = 12
journey.hero.moves = [fresh_move("aerialace")]
journey.hero.might = type(journey.hero.might)(hp=2000, others=2000)
journey.hero.restore()
"""


def shows_as_text(page, where):
    expect(page.locator(where).first).to_contain_text(MARKUP)
    assert page.locator(f"{where} i:text('Bia')").count() == 0
    assert flaws(page) == []


def test_a_daily_attempt_is_ranked_and_shared_and_names_stay_text(server, open_page):
    page, visitor = (open_page(size, reduced_motion="reduce") for size in ("phone", "desktop"))
    sign_in_on(page, server, "ana@example.com")
    page.get_by_role("link", name="Desafio do dia").click()
    page.get_by_role("button", name="Aceitar o desafio").click()
    page.get_by_role("button", name="Começar").click()
    game = plant(server, Game(page).settle(), RIVAL)
    game.meet_a_wild_pokemon()
    game.fight_to_the_end()
    game.decline_questions()
    game.end_journey()

    page.get_by_role("link", name="Rever batalhas").click()
    page.get_by_role("link", name="Vitória").first.click()
    page.get_by_role("button", name="Criar link").click()
    visitor.goto(page.get_by_label("Link da batalha").input_value())
    visitor.get_by_role("button", name="Próximo turno").click()
    expect(visitor.get_by_role("log")).to_contain_text("Aerial Ace")
    shows_as_text(visitor, ".side-ours")
    visitor.get_by_role("link", name="Ranking").click()
    shows_as_text(visitor, ".placing")

    page.get_by_role("link", name="Desafio do dia").click()
    expect(page.get_by_text("Você está em 1º de 1.")).to_be_visible()
    page.get_by_role("link", name="Conta", exact=True).click()
    expect(page.get_by_text("Acima das Nuvens")).to_be_visible()
    assert flaws(page) == []
    page.get_by_role("link", name="Ver perfil").click()
    expect(page.get_by_text("Joga desde")).to_be_visible()
    shows_as_text(page, ".account-identity")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Taxas").click()
    expect(page.get_by_role("table", name="Cada passo")).to_contain_text("%")
