"""Protections, screens and Substitute."""

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.narration.battle.catalogue import condition, move

move("protect detect", "Bloqueia os golpes deste turno. Usado em sequência, tende a falhar.")
condition(
    Kind.VOLATILE,
    "protect",
    start="{who} se pôs em guarda!",
    blocks_hit="{who} se protegeu!",
    broken="A proteção de {who} se desfez!",
)

for screen, label, kind in (
    ("reflect", "Reflect", "físicos"),
    ("lightscreen", "Light Screen", "especiais"),
):
    condition(
        Kind.SIDE,
        screen,
        label,
        f"Golpes {kind} causam metade do dano a esse lado (2/3, em grupo).",
        causing="levantar uma barreira por 5 turnos",
        start="{name} ergueu uma barreira no {side}!",
        end="{name} se desfez no {side}.",
    )

move("substitute", "Troca 1/4 do HP por um boneco que leva os golpes no seu lugar.", hurt="")
condition(
    Kind.VOLATILE,
    "substitute",
    "Substituto",
    "Um boneco leva os golpes no seu lugar.",
    start="{who} criou um substituto!",
    absorbs="O substituto levou o golpe por {who}!",
    end="O substituto de {who} se desfez!",
)
