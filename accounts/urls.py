"""The addresses of accounts."""

from django.urls import path

from accounts import views

urlpatterns = [
    path("admin/entrar/<str:token>/", views.enter_admin, name="admin-link"),
    path("admin/password_change/", views.change_own_password),
]
