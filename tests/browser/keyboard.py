"""Whether a page can be worked with no pointer."""

MOST_STOPS = 400

WATCH = """() => {
    const looks = (one) => [one, one.nextElementSibling, one.parentElement]
        .filter(Boolean)
        .map((part) => getComputedStyle(part))
        .some((style) => style.outlineStyle !== "none" && parseFloat(style.outlineWidth) > 0);
    for (const folded of document.querySelectorAll("main details")) {
        folded.name = "";
        folded.open = true;
    }
    window.stops = new Map();
    window.hasGoneRound = false;
    addEventListener("focusin", ({ target: one }) => {
        hasGoneRound ||= stops.has(one);
        stops.set(one, looks(one));
    });
}"""

FAULTS = """() => {
    const CONTROL = "a[href], button, input, select, textarea, summary, [tabindex]";
    const isOn = (one) => !one.matches(":disabled") && !one.closest("[inert]")
        && one.checkVisibility({ visibilityProperty: true });
    // Arrow keys move within a group of radio buttons.
    const isReached = (one) => stops.has(one) || (one.type === "radio"
        && [...stops.keys()].some((stop) => stop.name === one.name));
    const all = [...document.querySelectorAll("body *")].filter(isOn);
    const told = (fault, some) => some.map((one) => `${fault}: ${one.cloneNode().outerHTML}`);
    return [
        ...told("not reached", all.filter((one) =>
            one.matches(CONTROL) && one.tabIndex >= 0 && !isReached(one))),
        ...told("no focus ring", [...stops.keys()].filter((one) => !stops.get(one))),
        ...told("only for a pointer", all.filter((one) =>
            getComputedStyle(one).cursor === "pointer" && !one.closest(`${CONTROL}, label`))),
    ];
}"""


def keyboard_faults(page):
    """Presses Tab all the way round, with everything unfolded."""
    page.evaluate(WATCH)
    for _ in range(MOST_STOPS // 10):
        # Ten presses in one call, which is quicker.
        page.keyboard.press("+".join(["Tab"] * 10))
        if page.evaluate("hasGoneRound || !stops.size"):
            break
    return page.evaluate(FAULTS)
