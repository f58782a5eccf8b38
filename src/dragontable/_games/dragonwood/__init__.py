"""Dragonwood: card sets and dice, for 2 to 4."""
