"""The parts of check.py. You do not need to read or change anything in this folder."""
