"""The admin's forms, which read a row as the game will before saving it."""

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db.models import Model
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminSelectWidget

from games.packs.rows import Records
from games.pokerpg.engine.saga.story.model import Part
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.saga import actions, models
from games.pokerpg.saga.rows import BLANKS, filled
from games.pokerpg.saga.section import MODELS


class RowForm(forms.ModelForm[Model]):
    """Refuses what cannot be read. What the row names may come later, and is the checker's."""

    def clean(self) -> dict[str, object]:
        cleaned = super().clean() or {}
        if self.errors:
            return cleaned
        part = next(part for part, model in MODELS.items() if isinstance(self.instance, model))
        kept = {name: getattr(self.instance, name) for name in BLANKS[part] if name not in cleaned}
        given = kept | {
            name: self._as_stored(name, value) if isinstance(value, str) else value
            for name, value in cleaned.items()
            if name in BLANKS[part]
        }
        key, row = str(cleaned.get("id", self.instance.pk)), filled(part, given)
        tables: Records = {part: {key: row}}
        if part is Part.OBJECTS:
            homes = models.Map.objects.filter(pk=str(row["map"])).values(*BLANKS[Part.MAPS])
            tables[Part.MAPS] = {str(row["map"]): dict(home) for home in homes}
        story = read_story(tables)
        for flaw in story.misprints:
            self.add_error(None, flaw.message)
        for conversation in story.conversations.values():
            for line, message in conversation.script.misprints:
                self.add_error("script", f"Linha {line}: {message}")
        return cleaned if self.errors else cleaned | row

    def _as_stored(self, name: str, text: str) -> str:
        """A browser sends a new line as two characters, and the form trims the last one."""
        text = text.replace("\r\n", "\n")
        stored = self.initial.get(name)
        return stored if isinstance(stored, str) and stored.strip() == text else text


def _tilesets() -> list[tuple[str, str]]:
    return [("", "O desenho do próprio jogo"), *models.Tileset.objects.values_list("id", "name")]


class SettingsForm(RowForm):
    tileset = forms.ChoiceField(choices=_tilesets, required=False, widget=UnfoldAdminSelectWidget)


class TilesetForm(forms.ModelForm[Model]):
    picture = forms.FileField(
        label="Imagem",
        help_text=f"Um PNG de {actions.WIDTH} px de largura, com casas de {actions.TILE} px na "
        "ordem dos terrenos do catálogo. Uma casa transparente mantém o desenho do jogo.",
        widget=UnfoldAdminFileFieldWidget,
    )

    def clean_picture(self) -> bytes:
        upload: UploadedFile = self.cleaned_data["picture"]
        return actions.as_tileset(upload.read(actions.MOST_BYTES + 1))
