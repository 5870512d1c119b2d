"""The admin's publishing pages, and the base for the admin of any model that is published."""

from games.packs.admin.draft import DraftAdmin
from games.packs.admin.history import PackAdmin
from games.packs.admin.news import NewsAdmin

__all__ = ["DraftAdmin", "NewsAdmin", "PackAdmin"]
