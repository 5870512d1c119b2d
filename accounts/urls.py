"""The addresses of accounts."""

from allauth.socialaccount.providers.google import views as google
from django.urls import path

from accounts import views
from accounts.second_factor.views import second_factor
from accounts.sign_in import views as sign_in

urlpatterns = [
    # allauth looks its addresses up by these names. Its pages for passwords are left out.
    path("conta/entrar/", sign_in.ask_for_link, name="account_login"),
    path("conta/entrar/", sign_in.ask_for_link, name="account_signup"),
    path("conta/entrar/<str:token>/", sign_in.follow_link, name="sign-in-link"),
    path("conta/google/", sign_in.if_google(google.oauth2_login), name="google_login"),
    path("conta/google/volta/", sign_in.if_google(google.oauth2_callback), name="google_callback"),
    path("conta/google/falhou/", sign_in.google_failed, name="socialaccount_login_cancelled"),
    path("conta/google/falhou/", sign_in.google_failed, name="socialaccount_signup"),
    path("conta/inativa/", sign_in.account_inactive, name="account_inactive"),
    path("admin/entrar/<str:token>/", views.enter_admin, name="admin-link"),
    path("admin/login/", views.sign_in_by_password),
    path("admin/duas-etapas/", second_factor, name="second-factor"),
    path("admin/password_change/", views.change_own_password),
]
