"""Who runs the site, and its advertising: see docs/operating/site.md."""

import re

from config import texts
from config.safety import refuse
from config.settings.environment import env


def _adsense_id(variable: str, pattern: str, example: str) -> str:
    value: str = env.str(variable, "").strip()
    if value and not re.fullmatch(pattern, value):
        refuse(texts.BAD_ADSENSE_ID.format(variable=variable, example=example))
    return value


OPERATOR_NAME: str = env.str("FLIPERAMA_OPERATOR", "")
CONTACT_EMAIL: str = env.str("FLIPERAMA_CONTACT_EMAIL", "")

#: Empty, there is no advertising.
ADSENSE_CLIENT = _adsense_id("ADSENSE_CLIENT", "ca-pub-[0-9]{16}", "ca-pub-1234567890123456")
ADSENSE_SLOTS = {
    "guide": _adsense_id("ADSENSE_SLOT_GUIDE", "[0-9]+", "1234567890"),
    "start": _adsense_id("ADSENSE_SLOT_START", "[0-9]+", "1234567890"),
}
if any(ADSENSE_SLOTS.values()) and not ADSENSE_CLIENT:
    refuse(texts.SLOT_WITHOUT_CLIENT)
