"""Every rule of PokéRPG, in plain Python that also runs in the browser."""
