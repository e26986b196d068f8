"""One person's browser at a table, worked as they would work it."""

import json
import re

from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}
SMALLEST_PHONE = {"width": 320, "height": 568}
HAS_SETTLED = """() => [...document.querySelectorAll("button, a")].every((control) =>
    control.getAnimations().every((animation) => animation.playState !== "running"))"""


class Player:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator(".prompt-text")
        self.toast = page.locator(".toast")
        self.verdict = page.locator(".verdict")
        self.notice = page.locator(".notices")

    @classmethod
    def at(cls, table, page):
        page.goto(table.get_absolute_url())
        page.locator("body[data-stage]").wait_for(state="attached")
        return cls(page)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def settle(self):
        """Takes the moment's look that a person would, after which every control takes a press."""
        self.page.wait_for_function(HAS_SETTLED)

    def type(self, keys):
        self.settle()
        for key in keys:
            self.page.keyboard.press(key)

    def seat(self, number):
        return self.page.locator(f'.seat[data-seat="{number}"]')

    def held(self, card):
        return self.page.locator(f'.hand .slot:has([data-card="{card}"])')

    def laid(self, card):
        return self.page.locator(f'.middle .slot:has([data-card="{card}"])')

    def played(self, card):
        return self.page.locator(f'.played [data-card="{card}"]')

    def expect_hand(self, cards):
        held = self.page.locator(".hand .card")
        expect(held).to_have_count(len(cards.split()))
        for place, card in enumerate(cards.split()):
            expect(held.nth(place)).to_have_attribute("data-card", card)

    def expect_stage(self, stage):
        expect(self.page.locator("body")).to_have_attribute("data-stage", stage)

    def call(self, word):
        """Holds the button down until the round ends."""
        self.button(f"{word}!").hover()
        self.page.mouse.down()
        expect(self.verdict).to_be_visible()
        self.page.mouse.up()

    def lent_signal(self):
        """In the huddle: the name of the gesture that the table has lent the team."""
        return self.page.locator(".main-signal .signal-words").inner_text()

    def listen(self):
        """From now on, keeps what a screen reader would be told."""
        self.page.evaluate("""() => {
            window.heard = [];
            new MutationObserver((changes) => {
                for (const { addedNodes } of changes) {
                    for (const node of addedNodes) heard.push(node.textContent);
                }
            }).observe(document.querySelector(".voice"), { childList: true, subtree: true });
        }""")

    def expect_to_hear(self, sentence):
        self.page.wait_for_function("(said) => heard.some((h) => h.includes(said))", arg=sentence)


class Line:
    """Stands between one page and the server, to hold its moves up or to cut it off."""

    def __init__(self, page):
        self.moves = []
        self.timings = []
        self.is_holding = False
        self.is_deaf = False
        self.is_down = False
        self.connections = 0
        self._held = []
        page.route_web_socket(re.compile("/socket/"), self._connect)

    def release(self):
        self.is_holding = False
        while self._held:
            self._server.send(self._held.pop(0))

    def cut(self):
        """Loses whatever was being held."""
        self._held.clear()
        self.is_holding = False
        self._page.close(code=1001)

    def _connect(self, page_end):
        if self.is_down:
            page_end.close(code=1001)
            return
        self.connections += 1
        self.is_deaf = False
        self._page, self._server = page_end, page_end.connect_to_server()
        page_end.on_message(self._from_page)
        self._server.on_message(lambda text: self.is_deaf or page_end.send(text))

    def _from_page(self, text):
        message = json.loads(text)
        if message["type"] == "move":
            self.moves.append(message["move"])
            self.timings.append((message.get("seen"), message.get("waited")))
        if message["type"] == "move" and self.is_holding:
            self._held.append(text)
        else:
            self._server.send(text)
