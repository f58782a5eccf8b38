"""The parts of tune_expert.py."""
