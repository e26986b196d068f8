"""A face is a short code, with a letter for each part. The browser draws it: see art/characters.js.

Codes are stored, so a choice is only ever added at the end of its part.
"""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from string import ascii_lowercase


@dataclass(frozen=True)
class Part:
    label: str
    names: str
    # What a face may have before its owner chooses: nothing that presumes a sex or a faith.
    unchosen: str

    @property
    def choices(self) -> list[tuple[str, str]]:
        return list(zip(ascii_lowercase, self.names.split(", "), strict=False))


PARTS = {
    "skin": Part("Skin", "Palest, Pale, Sand, Peach, Tan, Bronze, Brown, Deep brown", "abcdefgh"),
    "hair": Part(
        "Hair or hat",
        "Short, Swept, Quiff, Tousled, Curls, Afro, Bob, Bobble hat, Beret, Bun, Plaits, Ponytail, "
        "Long, Flower, Headband, Locs, Receding, Bald, Flat cap, Headscarf, Turban",
        "abcdefghi",
    ),
    "hair_colour": Part(
        "Hair colour", "Black, Dark, Brown, Ginger, Fair, Grey, White, Pink, Blue", "abcdefg"
    ),
    "beard": Part("Beard", "None, Stubble, Moustache, Goatee, Short, Full", "a"),
    "glasses": Part("Glasses", "None, Round, Square, Red, Blue, Winged", "aaaabcde"),
    "detail": Part(
        "Details", "None, Freckles, Lines, Earrings, Hoops, Lines and earrings, Hearing aid", "aab"
    ),
    "clothes": Part("Clothes", "Jumper, Collar, Stripes, Scarf, Tie, Bow tie, Pearls", "abcd"),
    "cloth": Part(
        "Colour of clothes",
        "Purple, Blue, Green, Brown, Mustard, Claret, Teal, Navy, Rose, Orange",
        "abcdefghij",
    ),
    "wall": Part("Background", "Lilac, Butter, Mint, Sky, Apricot, Aqua, Pink, Lime", "abcdefgh"),
}


@lru_cache(maxsize=4096)
def steady_face(who: str) -> str:
    """The face of someone who has not chosen one. It is always the same for the same `who`."""
    dice = sha256(who.encode()).digest()
    return "".join(
        part.unchosen[die % len(part.unchosen)]
        for part, die in zip(PARTS.values(), dice, strict=False)
    )
