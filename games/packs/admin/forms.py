"""What staff fill in to publish, to schedule and to restore."""

from datetime import datetime

from django import forms
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from games.packs.actions import Announcement
from games.packs.models import News
from games.packs.sections import Section, all_sections

LIKELY_YEARS = range(2000, 3000)


class SectionsForm(forms.Form):
    sections = forms.MultipleChoiceField(
        choices=lambda: [(section.name, section.title) for section in all_sections()],
        required=False,
    )

    def chosen(self) -> list[Section[object]]:
        names = self.cleaned_data.get("sections", ())
        return [section for section in all_sections() if section.name in names]


class PublishForm(SectionsForm):
    note = forms.CharField(
        label="Nota para a equipe",
        required=False,
        max_length=2000,
        widget=UnfoldAdminTextareaWidget({"rows": 2}),
        help_text="O que mudou e por quê. Fica no histórico, para ajudar quem precisar voltar.",
    )
    news_title = forms.CharField(
        label="Título", required=False, max_length=News.TITLE, widget=UnfoldAdminTextInputWidget
    )
    news_body = forms.CharField(
        label="Texto",
        required=False,
        max_length=News.BODY,
        widget=UnfoldAdminTextareaWidget({"rows": 4}),
        help_text=News.HOW_TO_WRITE,
    )
    #: "name:digest" for each section whose diff the page showed. Without it, all are published.
    seen = forms.CharField(required=False)

    def clean(self) -> None:
        title, body = (self.cleaned_data.get(name) for name in ("news_title", "news_body"))
        if bool(title) != bool(body) and not self.errors:
            missing = "news_body" if title else "news_title"
            self.add_error(missing, "A novidade precisa de título e de texto.")
        if self.digests() is not None and not self.chosen():
            self.add_error(None, "Marque pelo menos uma parte para publicar.")

    def digests(self) -> dict[str, str] | None:
        pairs = (entry.partition(":") for entry in self.cleaned_data.get("seen", "").split())
        return {name: digest for name, _, digest in pairs} or None

    def announcement(self) -> Announcement | None:
        title, body = self.cleaned_data["news_title"], self.cleaned_data["news_body"]
        return Announcement(title=title, body=body) if title else None


def within_reason(moment: datetime) -> None:
    """At the calendar's very ends, a time cannot be turned into UTC and back."""
    if moment.year not in LIKELY_YEARS:
        raise forms.ValidationError("Confira o ano desta data.")


class NewsForm(forms.ModelForm[News]):
    def clean_published_at(self) -> datetime | None:
        moment: datetime | None = self.cleaned_data["published_at"]
        if moment:
            within_reason(moment)
        return moment


class ScheduleForm(forms.Form):
    due_at = forms.DateTimeField(
        label="Ou escolha quando",
        validators=[within_reason],
        widget=UnfoldAdminTextInputWidget({"type": "datetime-local"}),
        help_text="No horário de Brasília. Dá para cancelar até lá.",
    )
