"""Each textbook exercise opens its link and finds the book's answer on the screen."""

import re

import pytest
from streamlit.testing.v1 import AppTest

from lessons.course import ENTRIES
from lessons.exercises.books import EXERCISES
from lessons.kit import links
from tools.driving import ROOT
from tools.screens import open_link, words

# A number is right if one on the screen rounds to it, or is it rounded to four digits or more.
ANSWERS = {
    "A prior and a poll": ["Beta(75, 75)", "0.04069"],
    "Four people, one sample": ["0.400", "0.412", "0.300", "0.549"],
    "Calls per day": ["Gamma(21, rate 6)", "3.500", "0.76376"],
    "A normal mean": ["5.78", "0.097014", "94.1"],
    "Estimate, test, predict": ["[0.10091, 0.23793]", "0.84899", "60.02", "0.2217"],
    "Which die?": ["0.4444", "0.3333", "0.2222"],
    "Which team is better?": ["0.7614", "0.7499", "can tie"],
    "Fair, or biased in which way?": [
        "2.0977",
        "1.1925",
        "2.1426",
        "1.1971",
        "leaves the null out",
    ],
    "The best case for a bias": ["0.48", "1.3", "1.9"],
    "Ten counts": ["10.38924", "13.40545"],
    "A prior of two minds": ["0.31409", "0.9849", "0.0151"],
    "Does the prior matter?": ["0.446", "0.447", "0.450", "0.453", "0.415", "0.477"],
    "A rare event": ["0.857", "0.3007"],
    "Eight schools": ["7.686", "4.072", "11.400", "8.341"],
}


def has(text, answer):
    if not re.fullmatch(r"[\d.]+", answer):
        return answer in text
    for printed in re.findall(r"\d+\.\d+", text):
        places = min(len(number.split(".")[1]) for number in (printed, answer))
        is_fine = len(printed.replace(".", "").lstrip("0")) >= 4
        if is_fine and abs(float(printed) - float(answer)) <= 0.5001 * 10**-places:
            return True
    return False


def test_there_is_an_answer_for_each_of_the_fourteen():
    assert len(EXERCISES) == 14
    assert set(ANSWERS) == set(EXERCISES)


@pytest.mark.parametrize("title", EXERCISES)
def test_the_link_shows_the_answer_and_so_does_the_worked_solution(title):
    exercise = EXERCISES[title]
    app = open_link(exercise.link)
    assert not app.exception
    assert not app.warning
    lesson = ENTRIES[exercise.address].load()
    values, _ = links.read(lesson, exercise.link.partition("?")[2])
    solution = lesson.solution(lesson.present(values)).replace("\\", "")
    for text in words(app), solution:
        assert [answer for answer in ANSWERS[title] if not has(text, answer)] == []


def test_the_gallery_links_to_every_exercise():
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
    app.switch_page("pages/exercises.py").run()
    assert not app.exception
    shown = [f"{it.proto.page}?{it.proto.query_string}" for it in app.get("page_link")]
    assert shown == [exercise.link for exercise in EXERCISES.values()]
