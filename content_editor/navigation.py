"""The editors that the workbench holds."""

from dataclasses import dataclass

from django.http import HttpRequest


@dataclass(frozen=True, slots=True)
class Editor:
    #: Its address under /editor/, and its key in `static/src/editor/main.tsx`.
    slug: str
    title: str
    summary: str
    #: "app.model": whoever may view or change that model may open the editor.
    model: str

    def admits(self, request: HttpRequest) -> bool:
        app, model = self.model.split(".")
        return any(request.user.has_perm(f"{app}.{verb}_{model}") for verb in ("view", "change"))


EDITORS = (
    Editor("rotas", "Rotas", "Moradores, níveis, Alfa e simulação.", "pokerpg_content.route"),
    Editor("missoes", "Missões", "As que valem em qualquer mapa.", "pokerpg_content.mission"),
    Editor("precos", "Preços", "O que a loja vende, e por quanto.", "pokerpg_content.item"),
    Editor("badges", "Badges", "Metas da carreira e suas vantagens.", "pokerpg_content.badge"),
)


def editors_for(request: HttpRequest) -> list[Editor]:
    return [editor for editor in EDITORS if editor.admits(request)]
