"""Whole numbers as Brazilians type them. Django alone takes "2.000" for 2."""

import re

from django import forms
from django.db import models
from unfold.admin import ModelAdmin, TabularInline
from unfold.widgets import UnfoldAdminIntegerFieldWidget

_THOUSANDS = re.compile(r"-?\d{1,3}(\.\d{3})+")


class WholeNumberField(forms.IntegerField):
    def to_python(self, value: object) -> int | None:
        if isinstance(value, str) and _THOUSANDS.fullmatch(value.strip()):
            value = value.replace(".", "")
        return super().to_python(value)


def read_thousands(admin: ModelAdmin | TabularInline) -> None:
    """Call it from `__init__`, once the admin has its own copy of the overrides."""
    for kind in (models.IntegerField, models.BigIntegerField):
        admin.formfield_overrides[kind] = {
            "form_class": WholeNumberField,
            "widget": UnfoldAdminIntegerFieldWidget,
        }
