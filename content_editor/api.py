"""The root of the editors' API. A router added here is closed to all but staff."""

from ninja import Router

from content_editor.access import StaffOnly
from content_editor.pokerpg.api import router as pokerpg
from content_editor.simulation.api import router as simulations
from content_editor.world.api import router as world

router = Router(auth=StaffOnly(), tags=["editor"])
router.add_router("/pokerpg", pokerpg)
router.add_router("/pokerpg/simulations", simulations)
router.add_router("/saga", world)
