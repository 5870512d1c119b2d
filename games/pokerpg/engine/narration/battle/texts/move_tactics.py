"""Seeding, exits, sleep, aim and silenced abilities."""

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.narration.battle.catalogue import condition, move

move(
    "leechseed",
    "Semeia o alvo, que passa 1/8 do HP por turno a quem usou. Não pega no tipo Planta.",
)
condition(
    Kind.VOLATILE,
    "leechseed",
    "Semeado",
    "Cede 1/8 do HP por turno a quem o semeou.",
    start="{who} foi semead{o}!",
    hurt="As sementes sugam a energia de {who}!",
    heal="",
)
move(
    "uturn voltswitch flipturn teleport chillyreception",
    "Se houver um aliado de pé, quem usa sai de campo até o fim da rodada.",
)
move(
    "roar whirlwind dragontail circlethrow",
    "Põe o alvo para fora: um selvagem vai embora, um caçador troca de Pokémon. Chefes resistem.",
)
move("rest", "Dorme por 2 turnos, recuperando todo o HP e curando qualquer status.")
move("snore", "Só funciona dormindo.")
move("sleeptalk", "Dormindo, usa ao acaso um dos seus outros golpes.")
move("toxic", "Nunca erra se quem usa é Venenoso.")
move("gastroacid", "Anula a habilidade do alvo enquanto ele estiver em campo.")
condition(
    Kind.VOLATILE,
    "gastroacid",
    "Sem habilidade",
    "Sua habilidade foi anulada.",
    start="A habilidade de {who} foi anulada!",
)
condition(
    Kind.VOLATILE,
    "focusenergy",
    "Concentrado",
    "Tem muito mais chance de acerto crítico.",
    causing="aumentar muito a chance de crítico de quem usa",
    start="{who} se concentrou!",
)
