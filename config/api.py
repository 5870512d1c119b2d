"""The root of the JSON API. Each app adds its router here."""

from accounts.api import router as account
from accounts.friends.api import router as friends
from accounts.reminders.api import router as reminders
from content_editor.api import router as editor
from games.packs.api import router as packs
from games.pokerpg.bosses.api import router as bosses
from games.pokerpg.careers.api import router as career
from games.pokerpg.careers.trials.api import router as trials
from games.pokerpg.journeys.api import router as journeys
from games.pokerpg.journeys.history.api import router as history
from games.pokerpg.offline.api import router as offline
from games.pokerpg.rankings.api import router as rankings
from games.pokerpg.rooms.api import router as rooms
from games.pokerpg.sprites.api import router as icons
from games.reports.api import router as reports
from games.site.api_root import SiteApi

api = SiteApi(title="Fliperama", version="1", urls_namespace="api")
api.add_router("/account", account)
api.add_router("/editor", editor)
api.add_router("/friends", friends)
api.add_router("/reminders", reminders)
api.add_router("", packs)
api.add_router("/pokerpg/test-panel", trials)
api.add_router("/reports", reports)
api.add_router("/pokerpg", journeys)
api.add_router("/pokerpg", history)
api.add_router("/pokerpg", rankings)
api.add_router("/pokerpg", icons)
api.add_router("/pokerpg/career", career)
api.add_router("/pokerpg/bosses", bosses)
api.add_router("/pokerpg/rooms", rooms)
api.add_router("/pokerpg/offline", offline)
