"""The games of two packs and ten piles, whose stock is gone through once."""
