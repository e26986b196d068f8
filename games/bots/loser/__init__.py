"""The Loser bot."""
