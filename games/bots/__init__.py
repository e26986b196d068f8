"""Bots choose a move from one seat's view. No Django."""
