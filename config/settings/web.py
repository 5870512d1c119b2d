"""The apps, the path of a request, templates, static files and the admin's look."""

from config.settings.environment import BASE_DIR, DATA_DIR

INSTALLED_APPS = [
    "unfold",
    "unfold.contrib.filters",
    "unfold.contrib.forms",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_vite",
    "ninja",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.google",
    "django_otp",
    "django_otp.plugins.otp_totp",
    "accounts",
    "games.site",
    "games.packs",
    "games.reports",
    "games.pokerpg.content",
    "games.pokerpg.saga",
    "games.pokerpg.sprites",
    "games.pokerpg.careers",
    "games.pokerpg.bosses",
    "games.pokerpg.journeys",
    "games.pokerpg.offline",
    "games.pokerpg.rankings",
    "games.pokerpg.reminders",
    "games.pokerpg.rooms",
    "games.pulo_da_conta",
    "games.space_hauler",
    "content_editor",
]

MIDDLEWARE = [
    "games.site.watching.requests.CountRequestsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "games.site.guards.headers.SecurityHeadersMiddleware",
    "games.site.middleware.StaticFilesMiddleware",
    "games.site.middleware.ApiProblemMiddleware",
    "games.site.guards.requests.RequestGuardMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "games.site.watching.probes.CommonButForProbesMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.second_factor.gate.SecondFactorMiddleware",
    "accounts.middleware.GuestCookieMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

# Static files are served from where they lie, so that no start waits for collectstatic.

STATIC_URL = "/static/"
VITE_OUTPUT = BASE_DIR / "static" / "dist"
STATICFILES_DIRS = [VITE_OUTPUT]
DJANGO_VITE = {"default": {"manifest_path": VITE_OUTPUT / "manifest.json"}}
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_USE_MANIFEST = False
MEDIA_ROOT = DATA_DIR / "uploads"

UNFOLD = {
    "SITE_TITLE": "Fliperama",
    "SITE_HEADER": "Fliperama",
    "SITE_SYMBOL": "joystick",
    "SITE_DROPDOWN": [
        {"icon": "edit_square", "title": "Estúdio", "link": "/editor/"},
        {"icon": "home", "title": "Site", "link": "/"},
    ],
    "ACCOUNT": {"navigation": "accounts.views.account_menu"},
    "SIDEBAR": {"navigation": "content_editor.sidebar.navigation"},
    "SITE_FAVICONS": [
        {"rel": "icon", "type": "image/svg+xml", "href": f"{STATIC_URL}site/icon.svg"}
    ],
}
