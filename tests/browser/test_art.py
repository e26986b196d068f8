"""The artwork as a browser draws it, and the rules pages that are illustrated with it."""

import pytest

from games.engine.catalogue import GAMES
from games.engine.loo.cards import DECK as LOO_DECK
from games.engine.loser.cards import DECK as LOSER_DECK
from games.engine.signals import GESTURES
from games.faces import PARTS
from games.models import Table
from tests.browser.visits import look_over

LOAD_ART = """async () => {
    for (const name of ["cards", "characters", "faces", "sounds"]) {
        const beside = document.querySelector("[src*=rulebook]").src;
        Object.assign(window, await import(new URL(`${name}.js`, beside)));
    }
}"""


@pytest.fixture
def studio(page):
    """A page with the artwork's exports as globals."""
    page.goto("/rules/loo/")
    page.evaluate(LOAD_ART)
    return page


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_are_illustrated_and_accessible(browsers, game):
    size = game.seat_counts[0]
    table = Table.objects.create(kind="casual", game_key=game.key, size=size, first_dealer=0)
    page = browsers.open(reduced_motion="reduce")
    page.goto(f"/rules/{game.key}/?table={table.pk}")
    assert page.locator(".art-card").count() == page.locator("[data-card]").count() > 0
    assert page.locator(".art-face").count() == page.locator("[data-face]").count() > 0
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        look_over(page, f"rules-{game.key}-{scheme}")


def test_only_the_plain_copies_of_a_number_look_alike(studio):
    draw = "codes => codes.map(code => cardFace(code).outerHTML)"
    assert len(set(studio.evaluate(draw, list(LOO_DECK)))) == 52
    assert len(set(studio.evaluate(draw, list(LOSER_DECK)))) == 12 + 12 + 3


def test_a_cards_name_follows_the_house_rules(studio):
    def name(code, **rules):
        return studio.evaluate("([code, rules]) => cardName(code, rules)", [code, rules])

    assert (name("TD"), name("9-12")) == ("ten of diamonds", "wild 9 to 12")
    assert (name("JS"), name("JC")) == ("Pam", "jack of clubs")
    assert (name("JS", pam="JC"), name("JC", pam="JC")) == ("jack of spades", "Pam")
    assert (name("7a"), name("7a", bonusNumbers=[1])) == ("Bonus 7", "7")


def test_letters_are_spelt_out_for_screen_readers(studio):
    labels = studio.evaluate("[0, 3].map(count => letterChips(count).ariaLabel)")
    assert labels == ["No letters", "Letters: L, O, S"]


def test_every_face_has_its_own_picture_for_each_of_the_engines_gestures(studio):
    assert studio.evaluate("GESTURES.map(Object.values)") == [list(g) for g in GESTURES.items()]
    pictures = studio.evaluate("""GESTURES.flatMap(({ name }) => [
        gestureIcon(name),
        ...Array.from({ length: FACE_COUNT }, (_, n) => {
            const svg = face(n);
            showGesture(svg, name, Infinity);
            return svg;
        }),
    ]).map(svg => svg.innerHTML)""")
    assert len(set(pictures)) == len(pictures) >= len(GESTURES) * 11
    assert not any("[object" in picture for picture in pictures)


def test_each_choice_that_is_offered_has_a_drawing_of_its_own(studio):
    counts = [len(part.choices) for part in PARTS.values()]
    assert studio.evaluate("Object.values(PARTS).map(choices => choices.length)") == counts
    plain = "a" * len(PARTS)
    codes = {
        plain[:place] + letter + plain[place + 1 :]
        for place, part in enumerate(PARTS.values())
        for letter, _ in part.choices
    }
    pictures = studio.evaluate("codes => codes.map(code => face(code).innerHTML)", list(codes))
    assert len(set(pictures)) == len(codes)
    assert not any("undefined" in picture or "[object" in picture for picture in pictures)


def test_no_hair_or_beard_lies_under_the_eyes_brows_or_mouth(studio):
    covering = """() => {
        const eyes = [[7, -1], [12, -1], [18, -1], [7, -11], [12, -13], [17, -12], [12, -16]];
        const points = [...eyes, [0, 17], [9, 18], [0, 24]].flatMap(([x, y]) => [[x, y], [-x, y]]);
        const svg = document.body.appendChild(face(0));
        svg.style = "position: fixed; top: 0; left: 0; width: 200px; z-index: 99";
        const isHit = ([x, y]) => document.elementFromPoint(100 + 2 * x, 100 + 2 * y) !== svg;
        const covers = (draw) => {
            svg.replaceChildren(...[draw("red", "red")].flat(9).filter(Boolean));
            return points.some(isHit);
        };
        const parts = [...PARTS.hair.map(hair => hair.front), ...PARTS.beard];
        const whole = () => [...face(0).children];
        return [covers(whole), parts.flatMap((draw, n) => (covers(draw) ? [n] : []))];
    }"""
    assert studio.evaluate(covering) == [True, []]


def test_a_gesture_made_twice_is_seen_twice_and_leaves_no_trace(studio):
    studio.clock.install(time=0)
    studio.clock.pause_at(60)
    at_rest = studio.evaluate("(window.sitter = face(3, { bot: true })).outerHTML")

    def gesture_after(milliseconds):
        studio.clock.run_for(milliseconds)
        return studio.evaluate("sitter.dataset.gesture")

    studio.evaluate("showGesture(sitter, 'wink', 1000)")
    assert gesture_after(600) == "wink"
    studio.evaluate("showGesture(sitter, 'wink', 1000)")
    assert [gesture_after(time) for time in (50, 900, 200)] == [None, "wink", None]
    assert studio.evaluate("sitter.outerHTML") == at_rest


def test_sounds_wait_for_the_first_press(studio):
    studio.evaluate("""() => {
        window.started = 0;
        AudioScheduledSourceNode.prototype.stop = () => started++;
    }""")
    heard = """SOUND_NAMES.filter(name => {
        started = 0;
        playSound(name);
        return started > 0;
    }).length"""
    assert studio.evaluate(heard) == 0
    studio.get_by_role("heading", level=1).click()
    studio.wait_for_function(f"() => {heard} === SOUND_NAMES.length")


def test_a_browser_without_webaudio_is_silent(studio, browsers):
    studio.evaluate("delete window.AudioContext")
    studio.get_by_role("heading", level=1).click()
    studio.evaluate("SOUND_NAMES.forEach(playSound)")
    assert browsers.errors == []
