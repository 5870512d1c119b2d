"""“Simular”: a route of the draft, fought by the real engine beside the live one."""
