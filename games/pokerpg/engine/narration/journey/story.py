"""Tells each event of a journey."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch

from games.pokerpg.engine.battle.api import Outcome
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.narration.battle.lines import SHINY
from games.pokerpg.engine.narration.journey.scenery import SCENERY
from games.pokerpg.engine.narration.journey.wording import listed, money, number
from games.pokerpg.engine.narration.names import stat_label
from games.pokerpg.engine.pokemon import Pokemon, Status
from games.pokerpg.engine.views import beats
from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.beats import Beat, Cue, Line, Tone
from games.pokerpg.engine.views.journey import Result

Beats = Iterator[Beat]

CURED = {
    Status.BURN: "se curou da queimadura",
    Status.POISON: "se livrou do veneno",
    Status.TOXIC: "se livrou do veneno",
    Status.PARALYSIS: "se curou da paralisia",
    Status.SLEEP: "acordou",
    Status.FREEZE: "descongelou",
}


@singledispatch
def tell(event: events.JourneyEvent, now: Situation) -> Beats:
    raise NotImplementedError(f"nothing tells {type(event).__name__}")


def say(text: str, tone: Tone = Tone.PLAIN, cue: Cue | None = None) -> Beat:
    return Beat(Line(text, tone), cue)


def _hp(now: Situation, pokemon: Pokemon, change: int = 0) -> beats.HpChanges:
    hp = Meter(pokemon.hp, max(pokemon.max_hp, now.max_hp(pokemon)))
    return beats.HpChanges(uid=pokemon.uid, hp=hp, change=change)


def _xp(now: Situation, pokemon: Pokemon) -> beats.XpChanges:
    return beats.XpChanges(uid=pokemon.uid, level=pokemon.level, xp=now.xp_meter(pokemon))


def _name(species_id: str) -> str:
    return SPECIES[SPECIES[species_id].base].name


@tell.register
def _began(event: events.Began, now: Situation) -> Beats:
    hero = now.hero
    if now.journey.saga:
        return
    yield say(f"Você é {hero.name}, e {now.region.name} inteira está à sua frente.", Tone.HEADING)
    if hero.is_shiny:
        yield say("✨ Você nasceu com um brilho que ninguém mais tem.", Tone.GREAT)
    yield say(now.route.atmosphere, Tone.SCENERY)


@tell.register
def _pack_adopted(event: events.PackAdopted, now: Situation) -> Beats:
    yield say(f"📦 O mundo mudou um pouco: chegou o pacote de conteúdo {event.pack}.", Tone.GOOD)


@tell.register
def _arrived(event: events.Arrived, now: Situation) -> Beats:
    route = now.route_by_id(event.route)
    yield say(f"Você chegou: {route.name}.", Tone.HEADING)
    yield say(route.atmosphere, Tone.SCENERY)


@tell.register
def _crossed(event: events.Crossed, now: Situation) -> Beats:
    yield say(f"A sua fama chegou antes de você, e {now.region.name} se preparou.", Tone.GREAT)


@tell.register
def _route_opened(event: events.RouteOpened, now: Situation) -> Beats:
    yield say(f"Nova rota aberta: {now.route_by_id(event.route).name}!", Tone.GREAT)


@tell.register
def _wandered(event: events.Wandered, now: Situation) -> Beats:
    lines = SCENERY[now.route.biome]
    yield say(lines[event.roll % len(lines)], Tone.SCENERY)


@tell.register
def _found_item(event: events.FoundItem, now: Situation) -> Beats:
    cue = beats.Finds(item=event.item, quantity=1)
    yield say(f"Você achou 1× {now.item(event.item).name}!", Tone.GOOD, cue)


@tell.register
def _picked_up(event: events.PickedUp, now: Situation) -> Beats:
    finder, cue = now.journey.member(event.uid), beats.Finds(item=event.item, quantity=1)
    yield say(f"{finder.name} fuçou por aí e catou 1× {now.item(event.item).name}!", Tone.GOOD, cue)


@tell.register
def _fetched_ball(event: events.FetchedBall, now: Situation) -> Beats:
    finder, cue = now.journey.member(event.uid), beats.Finds(item=None, quantity=event.money)
    text = f"{finder.name} trouxe uma Poké Bola perdida, que rendeu {money(event.money)}!"
    yield say(text, Tone.GOOD, cue)


@tell.register
def _found_money(event: events.FoundMoney, now: Situation) -> Beats:
    cue = beats.Finds(item=None, quantity=event.amount)
    yield say(f"Algo brilha no caminho: {money(event.amount)}!", Tone.GOOD, cue)


@tell.register
def _met(event: events.Met, now: Situation) -> Beats:
    seen = (event.kind is EncounterKind.WILD and event.seen_as) or event.species
    name = _name(seen[0])
    herd = f"Uma manada cerca você: {listed([_name(each) for each in seen])}!"
    one, the = ("Uma", "a") if event.is_female else ("Um", "o")
    openings = {
        EncounterKind.WILD: herd if len(event.species) > 1 else f"{one} {name} selvagem apareceu!",
        EncounterKind.ALPHA: f"O chão treme. {name}, {the} Alfa da rota, aceita o desafio!",
        EncounterKind.LEGENDARIES: f"As lendas de {now.region.name} despertam!",
        EncounterKind.BAND: "A luta começa!",
        EncounterKind.BOSS: "O ar pesa. Esta luta vai ser dura!",
    }
    if now.journey.saga:
        # The story has just introduced it, and knows no route.
        openings[EncounterKind.ALPHA] = openings[EncounterKind.BOSS]
    if event.kind in openings:
        yield say(openings[event.kind], Tone.HEADING)
    if event.shinies:
        yield say(SHINY, Tone.GREAT)


@tell.register
def _knocked_out(event: events.KnockedOut, now: Situation) -> Beats:
    """The battle has told it already."""
    yield from ()


@tell.register
def _won_battle(event: events.WonBattle, now: Situation) -> Beats:
    yield say(f"Vitória! Você ganhou {money(event.money)}.", Tone.GOOD, beats.Decided(has_won=True))


@tell.register
def _left_battle(event: events.LeftBattle, now: Situation) -> Beats:
    if event.outcome is Outcome.LOST:
        yield Beat(cue=beats.Decided(has_won=False))
    yield Beat(cue=beats.SceneCloses())


@tell.register
def _received_item(event: events.ReceivedItem, now: Situation) -> Beats:
    cue = beats.Finds(item=event.item, quantity=event.quantity)
    yield say(f"Você ganhou {event.quantity}× {now.item(event.item).name}!", Tone.GOOD, cue)


@tell.register
def _picked_up_drop(event: events.PickedUpDrop, now: Situation) -> Beats:
    text = f"{_name(event.species)} deixou cair {now.item(event.item).name}. Agora é seu!"
    yield say(text, Tone.GOOD, beats.Finds(item=event.item, quantity=1))


@tell.register
def _beat_alpha(event: events.BeatAlpha, now: Situation) -> Beats:
    yield say(f"{now.route_by_id(event.route).name} agora conhece o seu nome.", Tone.GREAT)


@tell.register
def _won_generation(event: events.WonGeneration, now: Situation) -> Beats:
    yield say(f"🏆 Gen {event.generation} fechada! O Santuário se abre para você.", Tone.GREAT)


@tell.register
def _gained_xp(event: events.GainedXp, now: Situation) -> Beats:
    pokemon = now.journey.member(event.uid)
    yield say(f"{pokemon.name} ganhou {number(event.amount)} de XP.", cue=_xp(now, pokemon))


@tell.register
def _levelled_up(event: events.LevelledUp, now: Situation) -> Beats:
    pokemon = now.journey.member(event.uid)
    pairs = zip(Stat, event.gains, strict=True)
    gains = [beats.StatGain(stat_label(stat), gain) for stat, gain in pairs if gain]
    cue = replace(_xp(now, pokemon), is_level_up=True, gains=gains)
    yield say(f"{pokemon.name} subiu para o nível {event.level}!", Tone.GREAT, cue)
    if gains:
        told = listed([f"{gain.label} +{gain.amount}" for gain in gains])
        yield say(f"{told}.", cue=_hp(now, pokemon))


@tell.register
def _learned_move(event: events.LearnedMove, now: Situation) -> Beats:
    name = now.journey.member(event.uid).name
    forgot = f" esqueceu {MOVES[event.forgotten].name} e" if event.forgotten else ""
    yield say(f"{name}{forgot} aprendeu {MOVES[event.move].name}!", Tone.GREAT)


@tell.register
def _declined_move(event: events.DeclinedMove, now: Situation) -> Beats:
    yield say(f"{now.journey.member(event.uid).name} não aprendeu {MOVES[event.move].name}.")


@tell.register
def _evolved(event: events.Evolved, now: Situation) -> Beats:
    pokemon = now.journey.member(event.uid)
    before, after = (Look(species, pokemon.is_shiny) for species in (event.before, event.after))
    name = pokemon.nickname or _name(event.before)
    omen, news = f"Uma luz toma conta de {name}…", f"{name} evoluiu para {pokemon.species.name}!"
    cue = beats.Evolves(uid=event.uid, before=before, after=after, omen=omen, news=news)
    yield say(omen, cue=cue)
    yield say(news, Tone.GREAT)


@tell.register
def _declined_evolution(event: events.DeclinedEvolution, now: Situation) -> Beats:
    yield say(f"{now.journey.member(event.uid).name} prefere continuar como está, por enquanto.")


@tell.register
def _rested(event: events.Rested, now: Situation) -> Beats:
    bill = f"por {money(event.price)}" if event.price else "de graça"
    yield say(f"O Centro Pokémon cuidou de tudo, {bill}: HP, PP e status em dia.", Tone.GOOD)


@tell.register
def _bought(event: events.Bought, now: Situation) -> Beats:
    name, owned = now.item(event.item).name, now.journey.bag[event.item]
    text = f"🛒 Comprou {event.quantity}× {name} por {money(event.total)} ({owned} na mochila)."
    yield say(text, cue=beats.Buys())


@tell.register
def _used_item(event: events.UsedItem, now: Situation) -> Beats:
    whom = "" if event.uid == now.hero.uid else f" em {now.journey.member(event.uid).name}"
    yield say(f"Você usou {now.item(event.item).name}{whom}.")


@tell.register
def _treated(event: events.Treated, now: Situation) -> Beats:
    pokemon = now.journey.member(event.uid)
    if event.hp_gained:
        text = f"{pokemon.name} recuperou {event.hp_gained} de HP."
        yield say(text, Tone.GOOD, _hp(now, pokemon, event.hp_gained))
    if event.cured:
        cue = beats.StatusChanges(uid=event.uid, status=None)
        yield say(f"{pokemon.name} {CURED[event.cured]}.", Tone.GOOD, cue)
    if event.pp_gained:
        yield say(f"{pokemon.name} recuperou {event.pp_gained} PP.", Tone.GOOD)


@tell.register
def _survived_faint(event: events.SurvivedFaint, now: Situation) -> Beats:
    if event.was_carried:
        yield say("Com você no chão, a luta acaba: a sua equipe corre para tirar você dali.")
    if event.spent_item:
        yield say(f"Só o {now.item(event.spent_item).name} da mochila trouxe você de volta.")
    loss = f", com {money(event.money_lost)} a menos" if event.money_lost else ""
    where = "no último abrigo" if now.journey.saga else "no Centro Pokémon"
    yield say(f"Tudo escurece… Você acorda {where}{loss}.", Tone.BAD)


@tell.register
def _ended(event: events.Ended, now: Situation) -> Beats:
    if now.journey.captor:
        yield say("A sua vida de Pokémon livre termina aqui.", Tone.BAD)
        return
    yield {
        Result.WON: say("A sua jornada termina em vitória.", Tone.GREAT),
        Result.LOST: say("Tudo escurece, e desta vez você não se levanta.", Tone.BAD),
        Result.RETIRED: say("Você escolhe um bom lugar e fica por ali. Fim da jornada."),
    }[event.result]
