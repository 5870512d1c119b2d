"""Signing in, e-mail and reminders."""

from datetime import date, timedelta
from email.utils import parseaddr

from config.safety import one_of
from config.settings.environment import env

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{validator}"}
    for validator in (
        "UserAttributeSimilarityValidator",
        "MinimumLengthValidator",
        "CommonPasswordValidator",
        "NumericPasswordValidator",
    )
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
GUEST_LIFETIME = timedelta(days=365)
ADMIN_LINK_LIFETIME = timedelta(minutes=60)
SIGN_IN_LINK_LIFETIME = timedelta(minutes=20)
SIGNED_IN_LIFETIME = timedelta(days=180)
AFTER_SIGN_IN_URL = "/pokerpg/conta"
# Accounts made up to this day wear the Alpha insignia.
ALPHA_UNTIL = date.fromisoformat(env.str("FLIPERAMA_ALPHA_UNTIL", "2027-06-30"))

# Not a boolean, which would read any misspelling as "off".
STAFF_NEED_SECOND_FACTOR: bool = (
    one_of("FLIPERAMA_STAFF_2FA", "optional", ("optional", "required")) == "required"
)
#: What the second factor guards.
STAFF_PATHS = ("/admin/", "/editor/", "/api/editor/", "/relatos/imagens/")
OTP_TOTP_ISSUER = "Fliperama"
# RATE_LIMITS counts the wrong codes.
OTP_TOTP_THROTTLE_FACTOR = 0

ACCOUNT_ADAPTER = "accounts.sign_in.adapters.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*"]
# Both ways in prove the address themselves.
ACCOUNT_EMAIL_VERIFICATION = "none"
SOCIALACCOUNT_ADAPTER = "accounts.sign_in.adapters.GoogleAdapter"
SOCIALACCOUNT_EMAIL_AUTHENTICATION = True
SOCIALACCOUNT_EMAIL_AUTHENTICATION_AUTO_CONNECT = True
SOCIALACCOUNT_PROVIDERS: dict[str, dict[str, object]] = {}
if google_client_id := env.str("GOOGLE_CLIENT_ID", ""):
    SOCIALACCOUNT_PROVIDERS["google"] = {
        "APP": {"client_id": google_client_id, "secret": env.str("GOOGLE_CLIENT_SECRET")},
        "SCOPE": ["email"],
        "OAUTH_PKCE_ENABLED": True,
    }

# With no mail server, messages are printed to the console.
vars().update(env.email_url_config(env.str("EMAIL_URL", "") or "consolemail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL: str = env.str("EMAIL_FROM", "Fliperama <fliperama@localhost>")

# The only hosts that reminders are posted to. A leading dot takes in subdomains.
PUSH_SERVICES: list[str] = env.list(
    "FLIPERAMA_PUSH_SERVICES",
    default=[
        "fcm.googleapis.com",
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        ".push.apple.com",
        ".notify.windows.com",
    ],
)
# Whom a push service writes to about this site.
PUSH_CONTACT = f"mailto:{parseaddr(DEFAULT_FROM_EMAIL)[1]}"
