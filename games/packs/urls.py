"""The addresses of the news."""

from django.urls import path

from games.packs.news_page import news

urlpatterns = [path("", news, name="news"), path("<int:number>/", news, name="older-news")]
