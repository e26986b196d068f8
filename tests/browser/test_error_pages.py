from tests.browser.visits import look_over


def test_an_unknown_address_leads_back_to_the_front_page(page):
    assert page.goto("/no-such-page/").status == 404
    assert page.get_by_role("link", name="Go to the front page").is_visible()
    look_over(page, "not-found")
