"""Keys, hosts, HTTPS and security headers: see docs/operating/security.md."""

from datetime import timedelta
from urllib.parse import urlsplit

from csp.constants import NONE, SELF, WASM_UNSAFE_EVAL

from config.data_folder import secret_key_in
from config.safety import whole_number
from config.settings.accounts import SOCIALACCOUNT_PROVIDERS
from config.settings.environment import DATA_DIR, PRODUCTION, PUBLIC_URL, env

# A public site's processes share no folder, so each would make a key of its own.
SECRET_KEY: str = env.str("SECRET_KEY", "") or ("" if PRODUCTION else secret_key_in(DATA_DIR))
#: Former keys, which still open what they sealed: sessions, offline queues, exported journeys.
SECRET_KEY_FALLBACKS: list[str] = env.list("SECRET_KEY_FALLBACKS", default=[])
#: How many reverse proxies stand in front, each adding to X-Forwarded-For.
TRUSTED_PROXIES: int = whole_number("FLIPERAMA_PROXIES", 1 if PRODUCTION else 0)
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None

ALLOWED_HOSTS: list[str]
if PRODUCTION:
    _address = urlsplit(PUBLIC_URL)
    _port = f":{_address.port}" if _address.port else ""
    ALLOWED_HOSTS = [_address.netloc.removesuffix(_port), *env.list("ALLOWED_HOSTS", default=[])]
    # Also the only origins whose pages may open sockets.
    CSRF_TRUSTED_ORIGINS = [f"https://{host}{_port}" for host in ALLOWED_HOSTS]
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _address.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    SECURE_HSTS_INCLUDE_SUBDOMAINS = env.bool("FLIPERAMA_HSTS_SUBDOMAINS", True)
    SECURE_HSTS_PRELOAD = SECURE_HSTS_INCLUDE_SUBDOMAINS
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
else:
    ALLOWED_HOSTS = env.list("ALLOWED_HOSTS", default=["127.0.0.1", "localhost", "[::1]"])

# The same in development, so that every browser test runs under it.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        # Pyodide compiles WebAssembly.
        "script-src": [SELF, WASM_UNSAFE_EVAL],
        "style-src": [SELF],
        # A report shows the pictures that the player has picked.
        "img-src": [SELF, "blob:"],
        "font-src": [SELF],
        "media-src": [SELF],
        "connect-src": [SELF],
        "worker-src": [SELF],
        "manifest-src": [SELF],
        "base-uri": [NONE],
        # Browsers also check where a form's answer redirects to.
        "form-action": [
            SELF,
            *(["https://accounts.google.com"] if SOCIALACCOUNT_PROVIDERS else []),
        ],
        "frame-ancestors": [NONE],
    }
}
SECURITY_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
}
