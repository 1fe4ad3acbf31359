"""The only doors to the solver. They load Numba, so web processes leave them alone."""
