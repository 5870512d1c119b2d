"""What is said about the weekly bosses outside their mechanics: refusals, results and the guide."""

from collections.abc import Iterable

from games.pokerpg.engine.battle.bosses.raid_items import REVIVES_A_FIGHT, Obstacle
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.bosses.calendar import FIRST_MONDAY
from games.pokerpg.engine.bosses.raid import LEVELS_AHEAD, LOWEST_LEVEL
from games.pokerpg.engine.career.badges import Gift
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.weekly import events
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import listed, money
from games.pokerpg.engine.pokemon import MAX_LEVEL
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.beats import Beat, Finds, Line, Tone

NOT_HERE = "O chefe da semana não está nesta rota."
NOT_YET = f"O primeiro chefe só chega em {FIRST_MONDAY:%d/%m/%Y}."
NO_BOSS = "Não há chefe nesta semana."
NEEDS_NETWORK = "Desafiar o chefe da semana precisa de internet: a tentativa é da sua conta."
WEEK_TURNED = "A semana virou, e o chefe agora é outro. Confira antes de desafiar."
NOT_TO_HOLD = "Você não tem esse item de segurar para todos que o escolheram."
NOT_IN_HALL = "Escolha Pokémon diferentes, e do seu Hall da Fama."
NOT_FOR_SALE = "A loja de preparo não vende esse item."
TOO_DEAR = "Seu saldo não dá para essa compra."
FIGHT_UNDER_WAY = "Você já tem uma luta em andamento na Arena."
NO_FIGHT = "Você não tem nenhuma luta na Arena."
FIGHT_IS_OVER = "Esta luta já terminou."
FIGHT_MOVED_ON = "A luta avançou em outra aba ou aparelho. Confira e escolha de novo."
ALREADY_ORDERED = "Outro Pokémon já vai usar esse item neste turno."
NOTHING_TO_TAKE_BACK = "Ninguém escolheu ainda neste turno."
PRIZE_TAKEN = "O prêmio desta semana você já tinha levado."

OBSTACLES = {
    Obstacle.NO_BOSS: "Só funciona na luta contra o chefe da semana.",
    Obstacle.USED: "Cada item de raide só vale uma vez por luta.",
    Obstacle.NOT_STANDING: "Só funciona em quem está em campo.",
    Obstacle.EXPOSED: "O chefe já está exposto.",
    Obstacle.NOT_CHARGED: "O chefe não está carregando um golpe.",
    Obstacle.NO_CHARGE: "Este chefe não tem golpe carregado.",
    Obstacle.NO_WEAK_POINT: "Este chefe não tem ponto fraco.",
    Obstacle.WARDED: "O time já está sob a Cinza Vulcânica ou a Escama Abissal.",
    Obstacle.FASTEST: "A Velocidade já está no máximo.",
    Obstacle.TERA_UNSPENT: "Só serve para quem já usou o Tera nesta luta.",
    Obstacle.NO_REGENERATION: "Este chefe não se regenera.",
    Obstacle.NO_REVIVES_LEFT: f"Você já usou os {REVIVES_A_FIGHT} Revives desta luta.",
}


def team_size(most: int) -> str:
    return f"Leve de 1 a {most} Pokémon."


def too_soon(seconds: int) -> str:
    hours, minutes = divmod(-(-seconds // 60), 60)
    wait = " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)
    return f"Sua próxima tentativa contra o chefe abre em {wait}."


def appears(boss: Boss) -> str:
    return f"☄️ {boss.name} desce do céu. Não há para onde fugir!"


def used(item: str, target: str | None) -> str:
    return f"Você usou {item} em {target}." if target else f"Você usou {item}."


def kept(item: str) -> str:
    return f"{item} já não faria efeito, e ficou guardado."


def verdict(name: str, *, has_won: bool) -> Line:
    if has_won:
        return Line(f"☄️ {name} caiu! A vitória é sua.", Tone.GREAT)
    return Line(f"{name} levou a melhor desta vez. Todos se levantam, inteiros.", Tone.BAD)


def prize_text(gifts: Iterable[Gift], content: Content, amount: int = 0) -> str:
    names = content.item_by_id
    items = [f"{gift.quantity}× {names[gift.item].name}" for gift in gifts if gift.item in names]
    return listed([*([money(amount)] if amount else []), *items] or ["nada"])


def prize_won(prize: str) -> Line:
    return Line(f"🎁 Prêmio da semana: {prize}.", Tone.GREAT)


def payout(prize: str, *, is_due: bool) -> Line:
    return prize_won(prize) if is_due else Line(PRIZE_TAKEN, Tone.GREAT)


def medal(name: str, detail: str) -> Line:
    return Line(f"🏅 {name}. {detail}", Tone.GREAT)


def savings_rule(percent: int) -> str:
    return (
        f"Cada jornada terminada guarda {percent}% do seu maior saldo aqui, para sempre. O que "
        "você comprar fica na conta até ser usado."
    )


def insignia_description(boss: Boss) -> str:
    return f"Venceu {boss.name}, chefe da semana."


def guide(hours: int) -> list[Tag]:
    wait = "1 hora" if hours == 1 else f"{hours} horas"
    attempts = f"Uma a cada {wait}, somando jornadas, Arena e salas." if hours else "À vontade."
    sections = {
        "Quando": "O chefe muda toda segunda-feira, à meia-noite de Brasília. Depois do último, "
        "a fila recomeça.",
        "Onde": "Na rota final da Gen dele, em jornadas Roguelike e Hardcore, só você ou numa "
        "sala co-op. Ou com o Hall da Fama, sem Mega, Tera, Z-Move ou Gigantamax: na Arena ou, em "
        "grupo, numa Sala de Raide.",
        "Tentativas": f"{attempts} Não dá para fugir, mas perder não encerra a jornada nem custa "
        f"aliados. Valem até {REVIVES_A_FIGHT} Revives por luta.",
        "Força": f"Ele tem {LEVELS_AHEAD} níveis a mais que o seu Pokémon mais forte, de "
        f"{LOWEST_LEVEL} a {MAX_LEVEL}. O HP cresce com o time, mas menos que o time: vá "
        "acompanhado.",
        "Como vencer": "Leia as mecânicas dele antes de escolher o time. Fortaleça seus Pokémon "
        "cedo, acerte o ponto fraco da vez e guarde os golpes mais fortes para a Ruptura e para "
        "interromper o golpe carregado.",
        "Prêmios": "A primeira vitória sobre cada chefe o põe na Pokédex, libera a espécie para "
        "começar jornadas e dá uma insígnia com título e uma badge. A primeira vitória de cada "
        "semana dá itens de raide; numa jornada, também dinheiro e doces.",
    }
    return [Tag(f"guide{index}", *section) for index, section in enumerate(sections.items())]


@tell.register
def _challenged(event: events.ChallengedBoss, now: Situation) -> Beats:
    yield say(appears(now.content.boss_by_id[event.boss]), Tone.HEADING)


@tell.register
def _left(event: events.LeftBoss, now: Situation) -> Beats:
    name = now.encounter.battle.theirs.fighters[0].pokemon.name
    yield Beat(verdict(name, has_won=event.has_won))


@tell.register
def _won_prize(event: events.WonBossPrize, now: Situation) -> Beats:
    yield Beat(prize_won(money(event.money)), Finds(item=None, quantity=event.money))
