"""The admin's pages that export a table, and import one after a preview."""

import base64
import binascii
from io import BytesIO

from django import forms
from django.contrib import admin, messages
from django.contrib.auth import get_permission_codename
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from unfold.widgets import UnfoldAdminFileFieldWidget

from accounts.permissions import require, staff_of
from content_editor.spreadsheets import texts
from content_editor.spreadsheets.actions import import_sheet, plan_import
from content_editor.spreadsheets.catalogue import SHEETS
from content_editor.spreadsheets.grids import MAX_BYTES, WRITERS, Fault, FaultySheetError
from content_editor.spreadsheets.sheet import Sheet

FAULTS_SHOWN = 50


class UploadForm(forms.Form):
    upload = forms.FileField(
        label=texts.UPLOAD, widget=UnfoldAdminFileFieldWidget({"accept": ".csv,.tsv,.txt,.xlsx"})
    )


def _sheet_for(request: HttpRequest, name: str, verb: str) -> Sheet:
    if name not in SHEETS:
        raise Http404
    meta = SHEETS[name].table.model._meta
    require(request.user, f"{meta.app_label}.{get_permission_codename(verb, meta)}")
    return SHEETS[name]


def export_table(request: HttpRequest, name: str, extension: str) -> FileResponse:
    sheet = _sheet_for(request, name, "view")
    if extension not in WRITERS:
        raise Http404
    data = WRITERS[extension](sheet.title, sheet.export())
    filename = f"{sheet.title.lower()}.{extension}"
    return FileResponse(BytesIO(data), as_attachment=True, filename=filename)


def import_table(request: HttpRequest, name: str) -> HttpResponse:
    """The file travels back inside the preview's form, so that nothing is kept meanwhile."""
    sheet = _sheet_for(request, name, "change")
    meta = sheet.table.model._meta
    context: dict[str, object] = {"name": name, "sheet": sheet, "opts": meta, "form": UploadForm()}
    if request.method == "POST":
        try:
            data = _posted_file(request)
            plan = plan_import(sheet, data)
            if request.POST.get("fingerprint") == plan.fingerprint:
                import_sheet(plan, by=staff_of(request))
                messages.success(request, texts.IMPORTED.format(count=len(plan.edits)))
                return redirect(f"admin:{meta.app_label}_{meta.model_name}_changelist")
            if "fingerprint" in request.POST:
                messages.warning(request, texts.MOVED_ON)
            context |= {"plan": plan, "file": base64.b64encode(data).decode()}
        except FaultySheetError as error:
            unshown = len(error.faults[FAULTS_SHOWN:])
            context |= {"faults": error.faults[:FAULTS_SHOWN], "unshown": unshown}
    context |= admin.site.each_context(request) | {"title": f"Importar: {sheet.title}"}
    return TemplateResponse(request, "admin/spreadsheets/import.html", context)


def _posted_file(request: HttpRequest) -> bytes:
    if upload := request.FILES.get("upload"):
        return bytes(upload.read(MAX_BYTES + 1))
    try:
        return base64.b64decode(request.POST["file"], validate=True)
    except (KeyError, binascii.Error, ValueError):
        raise FaultySheetError(Fault(None, texts.CHOOSE_A_FILE)) from None
