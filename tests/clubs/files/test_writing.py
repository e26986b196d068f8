import io
from datetime import date
from fractions import Fraction

import openpyxl
import pytest

from clubs.files.writing import Table, to_csv, to_xlsx
from tests.clubs.files.sheets import people

NAMES = ["=1+1", "+Abe", "-Bea", "@Cal", "'=Dee", "'t Hart", 'Eve "E", Jr.', "Łukasz"]
TABLE = Table("Members", ["name", "email"], [[name, ""] for name in NAMES])


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
def test_any_name_comes_back_as_it_went_out(write):
    assert [name for name, _ in people(write(TABLE))] == NAMES


def test_a_name_like_a_formula_stays_text_and_a_number_stays_a_number():
    table = Table("Results", ["a", "b", "c", "d"], [["=1+1", -5, Fraction(1, 3), date(2026, 3, 5)]])
    assert to_csv(table).splitlines()[1] == b"'=1+1,-5,0.33,2026-03-05"
    cells = openpyxl.load_workbook(io.BytesIO(to_xlsx(table))).active[2]
    assert [cell.data_type for cell in cells] == ["s", "n", "n", "d"]
