from django.db import models


class Milestone(models.Model):
    """Something that is done once in an installation's life, such as adding the demo club."""

    name = models.SlugField(unique=True)

    def __str__(self) -> str:
        return self.name
