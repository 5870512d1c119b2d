"""Who runs the site: see docs/site.md."""

from config.settings.environment import env

OPERATOR_NAME: str = env.str("FLIPERAMA_OPERATOR", "")
CONTACT_EMAIL: str = env.str("FLIPERAMA_CONTACT_EMAIL", "")
