"""Where this installation lives, and whether it is a public site."""

from pathlib import Path

import environ

from config.data_folder import open_data_folder
from config.safety import public_origin

env = environ.Env()

BASE_DIR = Path(__file__).resolve().parents[2]
DATA_DIR = open_data_folder(env.str("FLIPERAMA_DATA", ""), code=BASE_DIR)

#: Such as "https://jogos.example.org". Empty unless the site is public.
PUBLIC_URL: str = public_origin(env.str("FLIPERAMA_URL", ""))
PRODUCTION: bool = bool(PUBLIC_URL)
DEBUG: bool = env.bool("FLIPERAMA_DEBUG", False)

LANGUAGE_CODE = "pt-br"
LOCALE_PATHS = [BASE_DIR / "games" / "site" / "locale"]
FORMAT_MODULE_PATH = "games.site.locale"
TIME_ZONE = "America/Sao_Paulo"
