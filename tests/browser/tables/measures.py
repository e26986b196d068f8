"""Judging by geometry whether everything at a table can be seen, read and pressed."""

from itertools import combinations

# Whatever has to be seen whole, and must not cover anything else.
PARTS = """button, .bar-title, .strip p, .chat-lines, .chat input, .seat, .trick-place, .pot,
    .turn-up, .letters p, .go"""
MEASURE = """(parts) => parts.filter((part) => part.checkVisibility()).map((part) => ({
    name: part.ariaLabel ?? part.textContent,
    is_target: part.matches("button"),
    ...part.getBoundingClientRect().toJSON(),
}))"""

UNREADABLE = """(mayCutNames) => {
    const found = [];
    const isSmall = (style) => Number.parseFloat(style.fontSize) < 12;
    for (const element of document.querySelectorAll("body :not(svg, svg *, option)")) {
        if (!element.checkVisibility() || element.closest(".visually-hidden")) continue;
        for (const side of ["::before", "::after"]) {
            const style = getComputedStyle(element, side);
            if (/"./.test(style.content.slice(0, -1)) && isSmall(style)) {
                found.push(`${style.content} is too small to read`);
            }
        }
        for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
            for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
                const range = new Range();
                range.setStart(text, index);
                range.setEnd(text, index + word.length);
                const lines = new Set([...range.getClientRects()].map(({ top }) => top));
                if (lines.size > 1) found.push(`${word} is broken`);
                if (isSmall(getComputedStyle(element))) found.push(`${word} is too small to read`);
            }
        }
        // In a trick of seven or more a long name may be cut, since it is whole at its seat.
        const isName = !mayCutNames && element.matches(".label:not(.trick-name) > span");
        if (isName && element.scrollWidth > element.clientWidth + 1) {
            found.push(`${element.textContent} is cut short`);
        }
    }
    return found;
}"""


def resize(page, screen):
    """A board lays itself out over a few frames, as one measurement leads to the next."""
    page.set_viewport_size(screen)
    page.evaluate(
        "async () => { for (const _ of Array(3)) await new Promise(requestAnimationFrame) }"
    )


def boxes(page, selector):
    found = page.locator(selector).evaluate_all(MEASURE)
    return [[round(part[key]) for key in ("x", "y", "width", "height")] for part in found]


def faults(page, selector=PARTS, *, also=None, may_cut_names=False):
    parts = page.locator(selector).evaluate_all(MEASURE)
    if also:
        parts += page.locator(also).evaluate_all(MEASURE)
    assert len(parts) > 1
    return [*_misplaced(parts, page.viewport_size), *page.evaluate(UNREADABLE, may_cut_names)]


def faults_on(screens, page, *parts, **options):
    found = []
    for screen in screens:
        resize(page, screen)
        found += [f"At {screen['width']}: {fault}" for fault in faults(page, *parts, **options)]
    return found


def _misplaced(parts, screen):
    for part in parts:
        if part["is_target"] and round(min(part["width"], part["height"]), 1) < 44:
            yield f"{part['name']} is too small to press"
        right, bottom = screen["width"] - part["right"], screen["height"] - part["bottom"]
        if round(min(part["left"], part["top"], right, bottom)) < 0:
            yield f"{part['name']} is off the screen"
    for one, other in combinations(parts, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if min(across, down) > 1:
            yield f"{one['name']} covers {other['name']}"
