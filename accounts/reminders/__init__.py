"""Reminders by Web Push. Games register what there is to say; this decides when, and sends it."""
