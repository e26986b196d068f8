class Refused(Exception):
    """A service will not do what was asked. The message tells the user why, and what to do."""
