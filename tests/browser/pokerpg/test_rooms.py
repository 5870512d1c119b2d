"""Two and three browsers through PvP, co-op, a raid and a trade."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.bosses import SAME_BOSS
from tests.support.members import sign_in_on
from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws
from tests.support.room_screen import RAIDER, Visitor


@pytest.fixture
def visitor(open_page):
    return lambda screen="phone": Visitor(open_page(screen, reduced_motion="reduce"))


def test_two_guests_duel_while_a_third_watches_chats_and_is_kicked(visitor):
    ana, bia, caio = visitor("desktop"), visitor(), visitor()
    code = ana.open_room("PvP")
    ana.press("Pública")
    bia.enter(code)
    caio.page.goto("/pokerpg/salas")
    public = caio.page.get_by_role("region", name="Salas públicas")
    expect(public).to_contain_text("2/6")
    assert flaws(caio.page) == []
    public.get_by_role("link", name="Entrar").click()
    caio.press("Só assistir")
    ana.bring("Convidado", "Charmander")
    bia.bring("Convidado", "Squirtle")
    ana.press("Pronto")
    expect(ana.page.get_by_text("Falta marcar pronto: Visitante")).to_be_visible()
    assert flaws(ana.page) == flaws(bia.page) == []
    caio.draft.fill("<b>vai, time!")
    bia.press("Pronto")
    expect(ana.page.get_by_role("button", name="Começar a luta")).to_be_enabled()
    ana.press("Começar a luta")

    expect(caio.page.get_by_text("Você está assistindo")).to_be_visible()
    ana.attack("Growl")
    ana.attack("Scratch")
    expect(ana.page.get_by_text("✓ Scratch. Dá para mudar")).to_be_visible()
    expect(caio.page.get_by_text("✓ 1 de 2")).to_be_visible()
    assert flaws(ana.page) == flaws(bia.page) == []
    bia.page.reload()
    bia.attack("Tackle")
    expect(caio.page.get_by_role("log").first).to_contain_text(re.compile("de .* usou Scratch!"))
    caio.draft.press("Enter")
    expect(bia.chat).to_contain_text("<b>vai, time!")

    ana.page.get_by_role("button", name="assistindo").click()
    ana.press("Expulsar", ana.dialog)
    ana.press("Expulsar", ana.page.get_by_role("dialog", name="Expulsar?"))
    expect(caio.page.get_by_role("alert")).to_contain_text("tirou você")
    bia.press(re.compile("Denunciar .* que já saiu"))
    bia.dialog.get_by_label("O que aconteceu?").fill("Gritou no chat")
    bia.press("Enviar denúncia", bia.dialog)
    expect(bia.page.get_by_text("Denúncia enviada")).to_be_visible()
    ana.page.get_by_role("button", name="Sair", exact=True).click()
    ana.dialog.get_by_role("button", name="Sair da sala").click()
    expect(bia.aftermath).to_contain_text("Vitória!")
    expect(bia.members).to_contain_text("anfitrião")

    # As when a phone has slept for so long that its seat was given up.
    ana.enter(code)
    elsewhere = Visitor(bia.page.context.new_page())
    elsewhere.enter(code)
    elsewhere.page.get_by_role("button", name="Sair", exact=True).click()
    expect(bia.page.get_by_role("alert")).to_contain_text("não está nessa sala")
    bia.press("Tentar entrar de novo")
    expect(bia.members.get_by_role("listitem")).to_have_count(2)


def test_three_win_in_co_op_and_two_trade_and_go_back_to_their_journeys(visitor, server):
    ana, bia, caio = visitor("desktop"), visitor(), visitor()
    games = []
    for person, name, ally in ((ana, "ana", "kadabra"), (bia, "bia", "pidgey")):
        sign_in_on(person.page, server, f"{name}@example.com")
        changes = f"""
            trip.grow_to(40, "aerialace", "growl")
            trip.hero.hp -= 10
            join(trip, "{ally}", 40, "aerialace")
            join(trip, "rattata", 40, "aerialace")
        """
        games.append(plant(server, Game(person.page).start(), changes).page.url)
    server.python(
        "a, b = Player.objects.exclude(friend_code=None).order_by('-pk')[:2];"
        "Friendship.objects.create(asker=a, asked=b, is_accepted=True)"
    )
    code = ana.open_room("Co-op")
    ana.press("3", ana.page.get_by_role("group", name="Pokémon por jogador"))
    ana.press("Chamar amigos")
    ana.press("Convidar", ana.dialog)
    ana.press("Fechar", ana.dialog)
    invitation = bia.page.get_by_role("complementary", name="Convite para uma sala")
    expect(invitation).to_contain_text("chamou você")
    assert flaws(bia.page) == []
    bia.press("Entrar", invitation)
    for person in (ana, bia):
        person.bring("Minha jornada", "Charmander")
        person.press("Pronto")
    caio.enter(code)
    caio.bring("Convidado", "Pikachu")
    caio.press("Pronto")
    assert flaws(ana.page) == flaws(caio.page) == []
    expect(ana.page.get_by_role("button", name="Começar a luta")).to_be_enabled()
    ana.press("Começar a luta")

    expect(bia.moves.first).to_be_visible()
    bia.settle()
    assert flaws(ana.page) == flaws(bia.page) == []
    caio.attack("Thunder Shock", "selvagem")
    for _ in range(3):
        for person in (ana, bia):
            person.attack("Aerial Ace", "selvagem")
    expect(caio.aftermath).to_contain_text("Vitória!")
    caio.page.get_by_role("button", name="Sair", exact=True).click()
    for person in (ana, bia):
        expect(person.aftermath).to_contain_text(re.compile("Vitória!.*de XP", re.DOTALL))
    bia.press("Centro Pokémon")
    expect(bia.aftermath).to_contain_text("cuidou de tudo")

    ana.press("Propor troca")
    for person, ally in ((ana, "Kadabra"), (bia, "Pidgey")):
        person.press(ally, person.page.get_by_role("group", name="Escolha um aliado"))
    for person in (ana, bia):
        expect(person.page.get_by_text("Evolui para Alakazam")).to_be_visible()
        expect(person.page.get_by_role("button", name="Pronto")).to_have_count(0)
        assert flaws(person.page) == []
        person.press("Confirmar a troca")
    expect(bia.aftermath).to_contain_text("evoluiu para Alakazam")
    assert flaws(bia.page) == []

    game = Game(bia.page).open(games[1])
    expect(game.actions).to_contain_text(f"Esta jornada está na sala {code}")
    game.press("Sair da sala e jogar aqui")
    expect(game.actions.get_by_role("button", name="Explorar")).to_be_enabled()
    expect(bia.page.get_by_role("region", name="Aliados")).to_contain_text("Alakazam")
    expect(ana.members.get_by_role("listitem")).to_have_count(1)


IS_UNCOVERED = """(part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_three_players_prepare_revive_a_companion_and_win_a_raid(visitor, server):
    server.python(SAME_BOSS)
    people = ana, bia, caio = visitor("desktop"), visitor(), visitor()
    code = ana.open_room("Raide")
    for person in people:
        person.enter(code)
        server.python(RAIDER)
        person.enter(code)
        for name in ("Garchomp", "Lucario", "Blastoise"):
            person.press(name, person.page.get_by_role("region", name="Seu time"))
    shop = bia.page.get_by_role("region", name="Loja de preparo")
    for item in ("Restos", "Max Revive"):
        shop.locator("details", has_text=item).locator("summary").click()
        bia.press(item, shop)
        bia.press("Comprar", bia.dialog)
        expect(shop.get_by_role("button", name=item)).to_contain_text("Você tem 1")
    bia.page.get_by_label("Item de Lucario").select_option(label="Restos")
    expect(ana.members).to_contain_text("Restos")
    assert flaws(ana.page) == flaws(bia.page) == []
    for person in people:
        person.press("Pronto")
    expect(ana.page.get_by_role("button", name="Começar a luta")).to_be_enabled()
    ana.press("Começar a luta")

    expect(caio.page.get_by_role("region", name="Mecânicas do chefe")).to_contain_text("Carrega")
    expect(caio.page.get_by_role("list", name="Quem já escolheu").get_by_role("img")).to_have_count(
        3
    )
    ana.press("Detalhes", ana.page.get_by_role("region", name="Ações"))
    ana.press(re.compile("Subir.*Splash"), ana.dialog)
    ana.press("Fechar", ana.dialog)
    expect(ana.moves.first).to_contain_text("Splash")
    for person in people:
        for move in ("Splash", "Splash", "Memento" if person is caio else "Splash"):
            person.attack(move)
    expect(bia.page.get_by_role("log").first).to_contain_text("desmaiou")
    bia.press("Revives e raide")
    assert flaws(bia.page) == []
    bia.press("Blastoise", bia.dialog)
    expect(caio.page.get_by_role("group", name="Seus Pokémon")).to_contain_text("Blastoise")
    caio.press("Revives e raide")
    caio.press("Usar", caio.dialog)
    expect(ana.page.get_by_role("log").first).to_contain_text("usou Cristal de Ruptura")
    expect(ana.moves.last).to_be_in_viewport(ratio=1)
    # Until then, the button that skips the beats lies over the whole stage.
    expect(caio.page.get_by_role("log").first).to_contain_text("usou Cristal de Ruptura")
    expect(caio.page.locator(".skip")).to_have_count(0)
    clock = caio.page.locator(".turn-clock")
    assert clock.evaluate(IS_UNCOVERED), "the phone has scrolled down to the items"
    assert flaws(ana.page) == flaws(caio.page) == []

    for person in people:
        for _ in range(3):
            person.attack("Dark Pulse")
    for person in people:
        expect(person.aftermath).to_contain_text(re.compile("Vitória!.*Prêmio da semana.*🏅"))
        expect(person.page.get_by_text("Sua próxima tentativa")).to_be_visible()
