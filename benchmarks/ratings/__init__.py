"""How strong the bots are, and how well ratings find the truth."""
