"""An admin page left open, whose form is submitted as a browser would."""

from django.contrib.admin.utils import quote
from django.urls import reverse

from games.packs.admin.concurrency import as_inputs


def page_of(row, view="change"):
    meta = row._meta
    return reverse(f"admin:{meta.app_label}_{meta.model_name}_{view}", args=[quote(row.pk)])


class OpenForm:
    def __init__(self, client, url):
        self.client, self.url = client, url
        self._read(client.get(url))

    def _read(self, response):
        context = response.context
        self.text = response.text
        forms = [context["adminform"].form]
        for inline in context["inline_admin_formsets"]:
            forms += [inline.formset.management_form, *inline.formset.forms]
        self.data = {field.html_name: as_inputs(field.value()) for form in forms for field in form}
        self.data["_seen"] = context["seen"]

    def save(self, **typed):
        """Whether it was saved. In the names of `typed`, "__" stands for "-"."""
        data = self.data | {name.replace("__", "-"): value for name, value in typed.items()}
        response = self.client.post(self.url, data)
        if response.status_code == 200:
            self._read(response)
        return response.status_code == 302
