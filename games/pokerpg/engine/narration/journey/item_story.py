"""Tells what happens with items."""

from games.pokerpg.engine.items import events
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import money
from games.pokerpg.engine.narration.names import ability_tag, stat_label
from games.pokerpg.engine.pokemon import MAX_IV
from games.pokerpg.engine.views.beats import Tone


@tell.register
def _sold(event: events.Sold, now: Situation) -> Beats:
    goods = f"{event.quantity}× {now.item(event.item).name}"
    yield say(
        f"Vendeu {goods} por {money(event.total)}." if event.total else f"Jogou fora {goods}."
    )


@tell.register
def _equipped(event: events.Equipped, now: Situation) -> Beats:
    yield say(f"{now.journey.member(event.uid).name} agora segura {now.item(event.item).name}.")


@tell.register
def _unequipped(event: events.Unequipped, now: Situation) -> Beats:
    name = now.journey.member(event.uid).name
    yield say(f"{name} guardou {now.item(event.item).name} na mochila.")


@tell.register
def _spent_item(event: events.SpentItem, now: Situation) -> Beats:
    yield say(f"{now.item(event.item).name} brilha e se desfaz.")


@tell.register
def _shell_woke(event: events.ShellWoke, now: Situation) -> Beats:
    name = now.journey.member(event.uid).name
    yield say(f"A casca vazia se mexe… {name} entrou para a equipe!", Tone.GREAT)


@tell.register
def _forgot_training(event: events.ForgotTraining, now: Situation) -> Beats:
    yield say(f"Os EVs de {now.journey.member(event.uid).name} voltaram a zero.", Tone.GOOD)


@tell.register
def _perfected_iv(event: events.PerfectedIv, now: Situation) -> Beats:
    name = now.journey.member(event.uid).name
    yield say(f"{name} agora tem IV {MAX_IV} em {stat_label(event.stat)}!", Tone.GREAT)


@tell.register
def _changed_ability(event: events.ChangedAbility, now: Situation) -> Beats:
    name = now.journey.member(event.uid).name
    yield say(f"A habilidade de {name} agora é {ability_tag(event.ability).label}!", Tone.GREAT)
