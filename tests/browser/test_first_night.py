"""A secretary whose club meets tonight, on a small phone, with no login yet."""

from playwright.sync_api import expect

NAMES = "\n".join(f"{letter}. Player" for letter in "ABCDEFGHIJKLMN")
MOST_TAPS = 15


def test_from_the_front_page_to_tables_on_the_screen_in_few_taps(browsers):
    page = browsers.open(is_new=True, viewport={"width": 360, "height": 640})
    taps = []
    page.expose_function("noteTap", taps.append)
    page.add_init_script("addEventListener('pointerdown', (e) => noteTap(e.target.tagName), true)")

    def tap(role, name):
        page.get_by_role(role, name=name).first.click()

    def write(label, text):
        page.get_by_label(label).click()
        page.keyboard.insert_text(text)

    page.goto("/")
    tap("link", "Found a club")
    write("Your name", "Sam Secretary")
    write("Username", "secretary-in-a-hurry")
    write("Password", "baize and brass")
    tap("button", "Sign up")
    write("The club’s name", "Tonight’s Cards")
    tap("button", "Found the club")
    tap("link", "Add players")
    write("Names", NAMES)
    taps.append("Paste")
    tap("button", "Add them")
    expect(page.get_by_role("link", name="Play tonight")).to_be_in_viewport()
    tap("link", "Play tonight")
    tap("link", "Loser: Whoever comes")
    expect(page.get_by_role("button", name="Tick everyone")).to_be_in_viewport()
    tap("button", "Tick everyone")
    tap("button", "Draw the tables")

    expect(page.locator(".match-row")).to_have_count(3)
    expect(page.locator(".match-row").first).to_be_in_viewport(ratio=1)
    assert len(taps) == MOST_TAPS, taps
