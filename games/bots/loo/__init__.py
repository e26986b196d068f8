"""The Loo bot."""
