"""What PokéRPG reminds its players of. `accounts.reminders` decides when, and sends it."""
