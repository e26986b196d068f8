"""Five-card Loo."""
