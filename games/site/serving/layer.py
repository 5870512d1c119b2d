"""The channel layer of a site that is one process."""

import time

from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 10


class LocalChannelLayer(InMemoryChannelLayer):
    _swept_at = 0.0

    def _clean_expired(self) -> None:
        """Channels walks every socket at every message, which grows as the players squared."""
        if (now := time.monotonic()) - self._swept_at > SWEEP_SECONDS:
            self._swept_at = now
            super()._clean_expired()

    def has_only(self, group: str, channel: str) -> bool:
        """Safe to ask from any thread."""
        return list(self.groups.get(group, ())) == [channel]
