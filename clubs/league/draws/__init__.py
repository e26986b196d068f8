"""Draws that are made a round at a time. Each module has a `next_round`: see `draw.Draw`."""
