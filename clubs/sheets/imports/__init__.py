"""Bringing a sheet into a club: a plan that can be previewed, and then saved whole."""
