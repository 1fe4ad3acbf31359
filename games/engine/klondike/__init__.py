"""Between the rules and `solver.klondike`: its solver, its no-peek player, and their lines."""
