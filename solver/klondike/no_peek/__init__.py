"""The player that never peeks. It goes through the stock first, and remembers it."""
