from django.contrib import admin
from django.urls import path

from content_editor.spreadsheets import views

app_name = "spreadsheets"
urlpatterns = [
    path("<slug:name>/", admin.site.admin_view(views.import_table), name="import"),
    path("<slug:name>.<slug:extension>", admin.site.admin_view(views.export_table), name="export"),
]
