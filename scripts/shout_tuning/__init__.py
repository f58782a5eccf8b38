"""The made-up rooms on which tune_shouts.py fits the network."""
