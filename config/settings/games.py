"""What the games and their content need."""

from datetime import timedelta

from config.safety import whole_number
from config.settings.environment import BASE_DIR, env

EXPORTED_DEFAULTS = BASE_DIR / "games" / "packs" / "exported"
# Whether PokéAPI's figures and pictures may be fetched.
UPSTREAM_ENABLED: bool = env.bool("FLIPERAMA_UPSTREAM", True)
POKEAPI_FILES_URL = "https://raw.githubusercontent.com/PokeAPI"
# How long a journey goes unplayed before its log is pruned.
LOGS_KEPT_WHOLE = timedelta(days=whole_number("FLIPERAMA_JOURNEY_LOG_DAYS", 30, least=1))
BOSS_ATTEMPT_EVERY = timedelta(hours=whole_number("FLIPERAMA_BOSS_ATTEMPT_HOURS", 8))
