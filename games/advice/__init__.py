"""What the solver tells a player: hints, stuck notices and reviews."""
