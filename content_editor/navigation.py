"""The editors that the workbench holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.http import HttpRequest

from content_editor.world.sheets import SHAPES
from games.pokerpg.saga.section import MODELS


@dataclass(frozen=True, slots=True)
class Editor:
    #: Its address under /editor/, and its key in `static/src/editor/main.tsx`.
    slug: str
    title: str
    summary: str
    #: "app.model": whoever may view or change that model may open the editor.
    model: str
    #: For an editor of several tables: the name of each, by its "app.model".
    tables: Mapping[str, str] = field(default_factory=dict)

    def admits(self, request: HttpRequest) -> bool:
        app, model = self.model.split(".")
        return any(request.user.has_perm(f"{app}.{verb}_{model}") for verb in ("view", "change"))


EDITORS = (
    Editor("rotas", "Rotas", "Moradores, níveis, Alfa e simulação.", "pokerpg_content.route"),
    Editor("missoes", "Missões", "As que valem em qualquer mapa.", "pokerpg_content.mission"),
    Editor("precos", "Preços", "O que a loja vende, e por quanto.", "pokerpg_content.item"),
    Editor("badges", "Badges", "Metas da carreira e suas vantagens.", "pokerpg_content.badge"),
    Editor(
        "mundo",
        "Mundo",
        "Mapas, conversas e missões da Saga.",
        "pokerpg_saga.map",
        {MODELS[part]._meta.label_lower: part for part in SHAPES},
    ),
)


def editors_for(request: HttpRequest) -> list[Editor]:
    return [editor for editor in EDITORS if editor.admits(request)]
