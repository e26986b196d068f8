"""The one error that league arithmetic raises."""


class LeagueError(ValueError):
    """What was asked cannot be done. The message is fit to show to an organiser."""
