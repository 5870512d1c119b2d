"""What staff decide about PokéRPG: its draft models, their admin and their sections of a pack."""
