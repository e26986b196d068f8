import pytest

from clubs.files.values import address, folded, whole_number


@pytest.mark.parametrize(
    "text",
    [
        *("-1200", "−1200", "–1200", "- 1200", "(1200)", "1200-", "-1200.0", "-1200,00"),
        *("-1,200", "-1.200", "(1\u202f200)", "-1,200.00", "-1.2E+03", "-£1200", "-\uff11200"),
    ],
)
def test_a_negative_number_in_any_spelling(text):
    assert whole_number(text) == -1200


@pytest.mark.parametrize(
    "text", ["2.5", "1,20", "--5", "NaN", "inf", "about 2", "1e99", "-", "5 6"]
)
def test_anything_else_is_not_a_number(text):
    with pytest.raises(ValueError, match=r"is (not a|too large)"):
        whole_number(text)


@pytest.mark.parametrize(
    "text",
    [
        "Abe@Example.org",
        "mailto:abe@example.org",
        "Abe Finch <abe@example.org>",
        "abe@example.org ::: finch@example.org",
    ],
)
def test_the_first_address_is_taken(text):
    assert address(text) == "abe@example.org"


@pytest.mark.parametrize("text", ["abe at example.org", "abe finch@example.org", "abe@example"])
def test_a_slip_in_an_address_is_not_mended_by_guesswork(text):
    with pytest.raises(ValueError, match="not an email address"):
        address(text)


def test_spellings_of_one_name_fold_together():
    assert folded("O’DUNNOCK  jr.") == folded("\uff2f'Dunnock Jr")
