from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subjectivity.errors import UserError
from subjectivity.prediction.summary.dates import DateColumn


def periods(cells, kind="day", order=None):
    column = DateColumn(lambda: cells, order)
    return [column.period(cell, kind, f"line {n}") for n, cell in enumerate(cells, 2)]


@pytest.mark.parametrize(
    "cell",
    [
        *["2024-03-13", "2024/3/13", "20240313", "13.03.2024", "13.3.24", "13/03/2024 09:30"],
        *["3/13/2024 9:30 PM", "2024-03-13T23:30:00-05:00", "2024-03-13 00:10:00.5Z"],
        *["13 March 2024", "March 13th, 2024", "13. März 2024", "13 marzo 2024", "13-Mar-24"],
        *[
            "13 березня 2024",
            "Wed, 13 Mar 2024 23:30:00 GMT",
            "March 13, 2024 Wednesday 6:05 AM EST",
        ],
        *[45364, "45364.5", 1710331200, date(2024, 3, 13), datetime(2024, 3, 13, 23, tzinfo=UTC)],
    ],
)
def test_a_date_as_people_type_it(cell):
    assert periods([cell]) == ["2024-03-13"]


@settings(max_examples=60)
@given(st.dates(date(1970, 1, 1), date(2060, 1, 1)), st.sampled_from(["%d/%m/%Y", "%m-%d-%y"]))
def test_one_clear_date_settles_its_column(day, form):
    cells = [day.strftime(form), date(2024, 1, 31).strftime(form), f"{day:%d %B %Y}"]
    assert periods(cells) == [str(day), "2024-01-31", str(day)]


def test_an_ambiguous_date_names_its_line_and_the_fix():
    for cells in (["03/03/2024", "01/02/2024"], ["13/02/2024", "01/02/2024", "02/13/2024"]):
        with pytest.raises(UserError, match=r"line 3: the date 01/02/2024 .* --date-order dmy"):
            periods(cells, "month")
    assert periods(["01/02/2024"], "month", "mdy") == ["2024-01"]
    assert periods(["01/02/2024"], "year") == ["2024"]
    assert periods(["01.02.2024"], "month") == ["2024-02"]


def test_what_a_cell_leaves_out_is_not_made_up():
    cells = ["March 2024", "2024-03", 2024, "3 March", "2 days ago", "31/02/2024", None, "n/a"]
    assert periods(cells, "month") == ["2024-03", "2024-03", *[None] * 6]
    assert periods(cells, "day") == [None] * 8
    assert periods(["2024-12-30"], "week") == ["2025-W01"]


@pytest.mark.parametrize(
    "cell",
    ["4 Mart 2024", "Updated: March 4, 2024 10:30 a.m. ET", "4.3.2024, 10.30 Uhr", "2024-03-04T10"],
)
def test_a_day_is_not_taken_for_its_month(cell):
    assert periods([cell]) == ["2024-03-04"]


def test_a_week_or_a_placeholder_is_no_month():
    assert periods(["2024-W10", "0001-01-01T00:00:00", "9999-12-31"], "month") == [None] * 3
    assert periods([202403, "03/2024", "2024年3月", "Mart 2024"], "month") == ["2024-03"] * 4
