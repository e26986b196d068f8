"""The ways in that `serve` prints when it starts."""

from clubs.home import demo
from clubs.members import links
from clubs.models import Club, Link
from games.address import absolute_url


def demo_lines() -> list[str]:
    demo.add_demo()
    if not Club.objects.filter(is_demo=True).exists():
        return ["The demo club was deleted. To have it again, set CLUBNIGHT_DATA to a new folder."]
    return [
        printed(
            f"Try the demo club as {'its organiser' if person.organises else 'a player'}, {person}",
            links.console_link(person.user),
        )
        for person in demo.demo_people()
        if person.user
    ]


def host_lines() -> list[str]:
    first = links.first_host_link()
    return [printed("Make the host's account (this link works once)", first)] if first else []


def printed(words: str, link: Link) -> str:
    return f"{words}:\n  {absolute_url(link.get_absolute_url())}"
