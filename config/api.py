"""The root of the JSON API. Each app adds its router here."""

from ninja import NinjaAPI

from games.pokerpg.journeys.api import router as journeys
from games.site.csrf import CsrfOnWrites
from games.site.problems import answer_errors_as_problems

api = NinjaAPI(title="Fliperama", version="1", urls_namespace="api", auth=CsrfOnWrites())
answer_errors_as_problems(api)
api.add_router("/pokerpg", journeys)
