"""Tells the game's page which engine belongs to its release."""

from dataclasses import asdict

from django import template
from django.utils.html import json_script

from games.pokerpg.offline.bundle import runtime

register = template.Library()


@register.simple_tag
def offline_runtime() -> str:
    return json_script(asdict(runtime()), "offline-runtime")
