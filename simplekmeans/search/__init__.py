"""How the search judges a start, out of sight. The idea of the search is in swaps.py."""
