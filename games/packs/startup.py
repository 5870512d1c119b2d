"""What every start does for packs."""

from django.core.management import CommandError

from games.packs.actions import InvalidContentError
from games.packs.defaults import load_defaults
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
