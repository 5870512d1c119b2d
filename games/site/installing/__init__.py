"""The site as an installed app: its manifest, its service worker, and what that keeps."""
