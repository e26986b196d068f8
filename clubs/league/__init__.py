"""League arithmetic: fixtures, seating, standings, playoffs and ratings. No Django."""
