"""The lessons in teaching order. A lesson's module is loaded only when somebody opens it."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .kit.lesson import Lesson


class Entry(NamedTuple):
    address: str
    title: str
    blurb: str

    @property
    def module(self) -> str:
        return self.address.replace("-", "_")

    @property
    def script(self) -> str:
        """A cold server looks for a page by its file name, so that must be the address."""
        return f"pages/{self.address}.py"

    @property
    def card(self) -> Path:
        """Its picture for the home page, which `make docs` draws."""
        return Path(__file__).parent / self.module / "card.svg"

    def load(self) -> "Lesson":
        return import_module(f".{self.module}.lesson", __package__).LESSON


GALLERY = Entry("exercises", "Exercises", "Fourteen textbook problems, worked.")
COURSE = {
    "How a belief moves": (
        Entry("triplot", "Triplot", "Prior, likelihood and posterior, and the pull between them."),
        Entry("heavy-tails", "Heavy tails", "A prior for things mostly tiny, now and then huge."),
        Entry("robust-priors", "Robust priors", "A prior that lets go when the data object."),
        Entry("sunrise", "Sunrise", "A bag of marbles learns that the sun comes up."),
        Entry("swamping", "Swamping", "Enough data bring rivals to agree. Usually."),
    ),
    "Where it starts": (
        Entry("bayes-rule", "Bayes' rule", "A good detector, a rare event, and a false alarm."),
        Entry("rule-of-three", "Rule of three", "What never having seen it tells you."),
        Entry("primes", "Probable primes", "Belief about a fact that is not random at all."),
        Entry("exchangeability", "Exchangeability", "An urn shows where a prior comes from."),
    ),
    "What it is for": (
        Entry("intervals", "Intervals", "Two kinds of 95%, and two promises."),
        Entry("occam", "Occam's razor", "Why a simple model wins when both fit."),
        Entry("classrooms", "Classrooms", "Small groups borrow strength from the rest."),
        Entry("decisions", "Decisions", "From a posterior to the best action."),
    ),
    "Your turn": (
        Entry("workbench", "Workbench", "Any prior, any question, and your own data."),
        GALLERY,
    ),
}
# Every page but the gallery is a lesson.
ENTRIES = {it.address: it for section in COURSE.values() for it in section if it is not GALLERY}


def neighbour(address: str, by: int) -> Entry | None:
    """The lesson `by` places later in the course, if there is one."""
    return dict(enumerate(ENTRIES.values())).get(list(ENTRIES).index(address) + by)
