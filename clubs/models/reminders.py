from clubs.models.alerts import Alert


class Reminder(Alert):
    """Release 0.1's name for an alert."""

    class Meta:
        proxy = True
