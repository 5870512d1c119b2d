"""The channel-layer groups that hear about packs."""

#: Receives `{"type": "pack.released", "channel": str, "pack": int}` after a release commits.
RELEASES = "packs.releases"
