"""The root of the editors' API. A router added here is closed to all but staff."""

from ninja import Router

from content_editor.access import StaffOnly

router = Router(auth=StaffOnly(), tags=["editor"])
