"""Daphne takes in a whole body, of any size, before Django sees the request."""

from daphne import http_protocol
from django.conf import settings

#: A browser shows an answer only once it has sent everything, so some excess is read and dropped.
PATIENCE = 8


class BoundedRequest(http_protocol.WebRequest):
    received = 0

    def __init__(self, *args: object, **kwargs: object) -> None:
        # Twisted would parse every form on the event loop, for nobody.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802 (Twisted's name)
        self.received += len(data)
        if self.received <= settings.MOST_REQUEST_BYTES:
            super().handleContentChunk(data)
        elif self.received <= PATIENCE * settings.MOST_REQUEST_BYTES:
            # By this the request's guard refuses a chunked body too.
            self.requestHeaders.setRawHeaders("Content-Length", [str(self.received)])
        else:
            self.channel.forceAbortClient()


def bound_bodies() -> None:
    """Daphne has no option for the class of its requests."""
    vars(http_protocol)["WebRequest"] = BoundedRequest
