"""Slow work that must not be lost: stored with its cause, and tried until it is done."""
