"""Deals of the day: the same five deals of Loo for every member, each playing alone."""
