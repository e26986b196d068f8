"""The rules of the games. No Django, clock, I/O or random generator."""
