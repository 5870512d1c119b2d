"""What a Pokémon can evolve into, and what each evolution asks for."""
