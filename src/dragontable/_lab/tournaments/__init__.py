"""Tournaments: every two bots meet on paired deals, and the results become ratings."""
