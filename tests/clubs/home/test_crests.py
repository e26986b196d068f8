import re
from itertools import product
from pathlib import Path

from django.contrib.staticfiles import finders

from clubs.models import Club
from tests import cast
from tests.leagues import submit
from tests.people import url


def colours_in(sheet, name):
    return re.findall(
        rf"--{name}: #(\w{{6}})", Path(finders.find(f"clubs/css/{sheet}")).read_text()
    )


def luminance(colour):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(colour)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_the_mastheads_words_can_be_read_on_every_colour():
    grounds = colours_in("colours.css", "baize(?:-deep)?")
    assert len(grounds) == 2 * len(Club.Colour)
    for ink, ground in product(colours_in("tokens.css", "on-baize(?:-soft)?"), grounds):
        assert (luminance(ink) + 0.05) / (luminance(ground) + 0.05) >= 4.5, (ink, ground)


def test_every_crest_is_drawn_on_every_colour():
    for crest, colour in product(Club.Crest, Club.Colour):
        assert finders.find(f"clubs/crests/{crest}.svg")
        assert finders.find(f"clubs/crests/pictures/{crest}-{colour}.png")


def test_what_is_chosen_is_on_the_clubs_page_and_in_its_preview(club, owner):
    client = cast.signed_in(owner)
    submit(client, url("settings", owner), colour="navy", crest="anchor")
    page = client.get(club.get_absolute_url()).text
    assert "masthead colour-navy" in page
    assert re.search(r'"og:image" content="http://[^"]+/anchor-navy.png"', page)


def test_a_post_that_names_no_crest_or_an_unknown_one_leaves_it(club, owner):
    Club.objects.update(colour="plum", crest="owl")
    client, details = cast.signed_in(owner), {"name": "Renamed", "time_zone": "UTC"}
    client.post(url("settings", owner), details)
    assert client.post(url("settings", owner), details | {"crest": "dragon"}).context["form"].errors
    club.refresh_from_db()
    assert (club.name, club.colour, club.crest) == ("Renamed", "plum", "owl")
