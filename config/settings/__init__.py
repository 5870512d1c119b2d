"""Settings. What varies comes from the environment: see docs/operating/running.md."""

import django_stubs_ext

from config.safety import refuse_unsafe
from config.settings.accounts import *
from config.settings.back_ends import *
from config.settings.environment import *
from config.settings.games import *
from config.settings.limits import *
from config.settings.logs import *
from config.settings.schedule import *
from config.settings.security import *
from config.settings.site import *
from config.settings.web import *

# Lets annotations such as ModelAdmin[Route] be evaluated.
django_stubs_ext.monkeypatch()

# Here, so that no kind of process can start without it.
refuse_unsafe(vars())
