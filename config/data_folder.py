"""The folder that holds an installation's database, secret key and uploads."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def open_data_folder(chosen: str, *, code: Path) -> Path:
    """Create the folder if need be. An installed package keeps its data away from its code."""
    in_checkout = (code / "manage.py").exists()
    default = code / "data" if in_checkout else Path.home() / ".local/share/fliperama"
    folder = Path(chosen).expanduser().resolve() if chosen else default
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(
            f"Não foi possível criar a pasta de dados {folder} ({error.strerror}); "
            "indique outra em FLIPERAMA_DATA."
        ) from None
    return folder


def secret_key_in(folder: Path) -> str:
    """The installation's key, generated on first use and readable only by its owner."""
    path = folder / "secret_key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            # Linking is atomic, so processes that start together agree on one key.
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text().strip()
