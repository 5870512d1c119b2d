"""What every start does for packs, and the check that it has been done."""

from django.core.management import CommandError
from django.db import connection

from games.packs.actions import InvalidContentError
from games.packs.defaults import load_defaults
from games.packs.models import Channel
from games.packs.published import NothingPublishedError, pack_number
from games.site.bootstrap import Say


def publish_defaults(say: Say) -> None:
    try:
        loaded = load_defaults()
    except (InvalidContentError, ValueError) as error:
        raise CommandError(f"O conteúdo padrão tem problemas:\n{error}") from error
    if loaded.pack:
        say(f"{loaded.pack} publicado.")
    if loaded.problems:
        say("O conteúdo novo desta versão ficou só no rascunho, pois conflita com o publicado:")
        for problem in loaded.problems:
            say(f"- {problem}")
        say("Corrija no admin e clique em Publicar.")


def require_live_pack() -> int:
    """For commands, which may be run on a database that was never even migrated."""
    if Channel._meta.db_table not in connection.introspection.table_names():
        raise NothingPublishedError
    return pack_number()
