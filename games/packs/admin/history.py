"""The admin's lists of packs and of who did what. Neither can be edited."""

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from unfold.admin import ModelAdmin

from games.packs.admin import workflow
from games.packs.models import AuditEntry, ChannelName, Pack, WrittenOnce

NO_AUTHOR = "o próprio site"


class HistoryAdmin(ModelAdmin):
    actions = None

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.has_module_perms(self.opts.app_label)

    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    @admin.display(description="autor")
    def who(self, row: WrittenOnce) -> str:
        return row.author_name or NO_AUTHOR


@admin.register(Pack)
class PackAdmin(HistoryAdmin):
    change_list_template = "admin/packs/pack_list.html"
    change_form_template = "admin/packs/pack.html"
    list_display = ("title", "standing", "summary", "who", "created_at")
    search_fields = ("=number", "note", "author_name")
    fields = ("standing", "note", "who", "created_at", "digest")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        return Pack.objects.defer("document").prefetch_related("channels", "releases")

    @admin.display(description="pacote", ordering="number")
    def title(self, pack: Pack) -> str:
        return str(pack)

    @admin.display(description="nota")
    def summary(self, pack: Pack) -> str:
        return Truncator(pack.note).chars(90)

    @admin.display(description="situação")
    def standing(self, pack: Pack) -> str:
        channels = {channel.name for channel in pack.channels.all()}
        context = {
            "is_live": ChannelName.LIVE in channels,
            "is_in_test": ChannelName.TEST in channels,
            "has_been_on": {release.channel for release in pack.releases.all()},
        }
        return render_to_string("admin/packs/standing.html", context)

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("publish/", guarded(workflow.publish), name="packs_publish"),
            path("play/", guarded(workflow.play), name="packs_play"),
            path("<int:number>/put-live/", guarded(workflow.put_live), name="packs_put_live"),
            path("<int:number>/restore/", guarded(workflow.restore), name="packs_restore"),
            path("<int:number>/discard/", guarded(workflow.discard), name="packs_discard"),
            path("<int:number>/cancel/", guarded(workflow.cancel), name="packs_cancel"),
            *super().get_urls(),
        ]


@admin.register(AuditEntry)
class AuditAdmin(HistoryAdmin):
    list_display = ("created_at", "who", "deed", "pack_link", "detail")
    list_display_links = None
    list_filter = ("deed", "created_at")
    search_fields = ("author_name", "detail", "=pack__number")
    search_help_text = "Pessoa, pacote ou o que mudou"
    fields = list_display

    @admin.display(description="pacote")
    def pack_link(self, entry: AuditEntry) -> str:
        if entry.pack_id is None:
            return ""
        url = reverse("admin:packs_pack_change", args=[entry.pack_id])
        return format_html('<a class="pack-link" href="{}">{}</a>', url, entry.pack_id)
