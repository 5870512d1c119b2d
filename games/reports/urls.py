"""The addresses of reports."""

from django.urls import path

from games.reports import views

urlpatterns = [
    path("", views.reports, name="reports"),
    path("imagens/<uuid:picture_id>.webp", views.screenshot, name="report-screenshot"),
]
