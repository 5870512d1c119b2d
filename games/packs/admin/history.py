"""The admin pages that publish the draft, list the packs and go back to one."""

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.text import Truncator
from unfold.admin import ModelAdmin, TabularInline
from unfold.widgets import UnfoldAdminTextareaWidget

from accounts.models import User
from accounts.permissions import require
from games.packs import actions
from games.packs.changes import changes_between
from games.packs.models import ChannelName, Pack, Release
from games.packs.published import edition_of, edition_on
from games.packs.status import DraftStatus

NO_AUTHOR = "o próprio site"


class PublishForm(forms.Form):
    note = forms.CharField(
        label="Nota",
        required=False,
        max_length=2000,
        widget=UnfoldAdminTextareaWidget({"rows": 3}),
        help_text="O que mudou e por quê. Fica no histórico, para ajudar quem precisar voltar.",
    )


class ReleaseInline(TabularInline):
    model = Release
    fields = readonly_fields = ("created_at", "kind", "channel", "who")
    hide_title = True

    def has_view_permission(self, request: HttpRequest, obj: Pack | None = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest, obj: Pack | None = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    @admin.display(description="autor")
    def who(self, release: Release) -> str:
        return release.author_name or NO_AUTHOR


@admin.register(Pack)
class PackAdmin(ModelAdmin):
    change_list_template = "admin/packs/draft_list.html"
    list_display = ("title", "standing", "summary", "who", "created_at")
    search_fields = ("=number", "note", "author_name")
    fields = ("standing", "note", "who", "created_at", "digest", "format")
    inlines = (ReleaseInline,)
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        return Pack.objects.defer("document").prefetch_related("channels", "releases")

    def has_view_permission(self, request: HttpRequest, obj: Pack | None = None) -> bool:
        return request.user.has_module_perms(self.opts.app_label)

    def has_add_permission(self, request: HttpRequest, obj: Pack | None = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    @admin.display(description="pacote", ordering="number")
    def title(self, pack: Pack) -> str:
        return str(pack)

    @admin.display(description="nota")
    def summary(self, pack: Pack) -> str:
        return Truncator(pack.note).chars(90)

    @admin.display(description="autor")
    def who(self, pack: Pack) -> str:
        return pack.author_name or NO_AUTHOR

    @admin.display(description="situação")
    def standing(self, pack: Pack) -> str:
        channels = {channel.name for channel in pack.channels.all()}
        context = {
            "pack": pack,
            "is_live": ChannelName.LIVE in channels,
            "is_in_test": ChannelName.TEST in channels,
            "was_live": _was_live(pack),
        }
        return render_to_string("admin/packs/standing.html", context)

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("publish/", guarded(self.publish_view), name="packs_publish"),
            path("<int:number>/put-live/", guarded(self.put_live_view), name="packs_put_live"),
            *super().get_urls(),
        ]

    def publish_view(self, request: HttpRequest) -> HttpResponse:
        user = _staff(request)
        require(user, actions.PUBLISH)
        channel = ChannelName.LIVE if user.has_perm(actions.PROMOTE) else ChannelName.TEST
        form = PublishForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                pack = actions.publish(by=user, note=form.cleaned_data["note"], channel=channel)
            except actions.InvalidContentError:
                messages.error(request, "Nada foi publicado: corrija os problemas abaixo.")
            except actions.NotReleasedError as error:
                messages.info(request, str(error))
            else:
                where = "no ar" if channel == ChannelName.LIVE else "no canal de teste"
                messages.success(request, f"{pack} publicado: já está {where}.")
                return redirect("admin:packs_pack_changelist")
        status = DraftStatus(channel)
        context = {"form": form, "status": status, "goes_live": channel == ChannelName.LIVE}
        return self._page(request, "admin/packs/publish.html", "Publicar", context)

    def put_live_view(self, request: HttpRequest, number: int) -> HttpResponse:
        """Roll back to a pack that players have had, or promote one that they have not."""
        user = _staff(request)
        pack = get_object_or_404(self.get_queryset(request), number=number)
        is_return = _was_live(pack)
        require(user, actions.ROLL_BACK if is_return else actions.PROMOTE)
        if request.method == "POST":
            try:
                (actions.roll_back if is_return else actions.promote)(pack, by=user)
            except actions.InvalidContentError:
                messages.error(request, "Nada mudou: o jogo de hoje não aceita este pacote.")
            except actions.NotReleasedError as error:
                messages.info(request, str(error))
            else:
                messages.success(request, f"{pack} está no ar.")
                return redirect("admin:packs_pack_changelist")
        edition = edition_of(number)
        context = {
            "pack": pack,
            "problems": edition.problems(),
            "changes": []
            if edition.unreadable_sections()
            else changes_between(edition_on(), edition),
        }
        title = f"Voltar ao pacote {number}" if is_return else f"Pôr o pacote {number} no ar"
        return self._page(request, "admin/packs/put_live.html", title, context)

    def _page(
        self, request: HttpRequest, template: str, title: str, context: dict[str, object]
    ) -> HttpResponse:
        frame = self.admin_site.each_context(request) | {"title": title, "opts": self.opts}
        return TemplateResponse(request, template, frame | context)


def _was_live(pack: Pack) -> bool:
    return any(release.channel == ChannelName.LIVE for release in pack.releases.all())


def _staff(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "admin_view lets only staff through"
    return request.user
