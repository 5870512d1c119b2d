from django.urls import path

from content_editor import views

app_name = "editor"
urlpatterns = [
    path("", views.dashboard, name="dashboard"),
    path("<slug:slug>/", views.editor, name="editor"),
]
