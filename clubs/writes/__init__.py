"""The one way to change a club: under its lock, and with all that must follow."""
