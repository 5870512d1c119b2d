"""The admin of items."""

from django.contrib import admin

from games.pokerpg.content.admin.base import ContentAdmin, pictures
from games.pokerpg.content.models import Item
from games.pokerpg.sprites.addresses import item_url


@admin.register(Item)
class ItemAdmin(ContentAdmin):
    editor = "precos"
    list_display = ("title", "category", "price", "description")
    list_editable = ("price",)
    list_filter = ("category", "is_retired")
    search_fields = ("name", "id", "description")
    search_help_text = "Nome ou descrição"
    fields = ("name", "id", "category", "description", "price", "position", "is_retired")

    @admin.display(description="item", ordering="name")
    def title(self, item: Item) -> str:
        caption = f"{item.name}{' (aposentado)' if item.is_retired else ''}"
        return pictures([(item.name, item_url(item.id))], caption)
