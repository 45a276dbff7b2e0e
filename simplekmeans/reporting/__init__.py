"""Putting results and steps into words."""
