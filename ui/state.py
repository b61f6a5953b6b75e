"""A visitor's values for one screen, kept in step with the address bar.

The link is the truth, which is why reload, Back and a restarted server all just work. The one
exception is a run that a control started: its link may predate the change before it.
"""

from dataclasses import dataclass, field

import streamlit as st

from lessons.course import Entry, neighbour
from lessons.kit import links
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson
from lessons.kit.values import Changes, Values

_LAST = "last screen"


@dataclass
class State:
    lesson: Lesson
    values: Values
    ignored: list[str] = field(default_factory=list)  # a sentence for each input that was refused
    query: dict[str, list[str]] = field(default_factory=dict)  # the link that gave the values
    touched: bool = False  # whether the values are newer than the link
    details: Exhibit | None = None  # the exhibit on the stage, without its figure
    watched: set[str] = field(default_factory=set)  # inputs that other controls depend on
    onward: tuple[Entry, dict[str, str]] | None = None  # a screen to go to, and its link

    @classmethod
    def of(cls, lesson: Lesson) -> "State":
        """This visitor's state, brought up to date. Call it once in a run."""
        state = st.session_state.setdefault(f"{lesson.address} state", cls(lesson, lesson.values()))
        last, query = st.session_state.get(_LAST, state), _query()
        st.session_state[_LAST] = state
        if last is not state and not query:
            # Arriving by the menu keeps this screen's values, and the last one's projector mode.
            state.replace(state.values.but({"projector": last.values.projector}))
        if not state.touched and (query != state.query or last is not state):
            (state.values, state.ignored), state.query = links.read(lesson, query), query
        return state

    def write_link(self) -> None:
        """Put the values in the address bar, if a control has changed them."""
        if self.touched:
            written = links.write(self.lesson, self.values)
            query, shown = {name: [text] for name, text in written.items()}, _query()
            if query != shown and links.read(self.lesson, shown) != (self.values, []):
                st.query_params.from_dict(written)
            # Streamlit stops an outdated run at the calls above, so it never reaches this line.
            self.query, self.touched = _query(), False

    def replace(self, values: Values) -> None:
        self.values, self.ignored, self.touched = values, [], True

    def change(self, changes: Changes) -> None:
        self.replace(self.lesson.edited(self.values, changes))

    def start_from(self, changes: Changes) -> None:
        """The defaults with these changes. The projector, the guess and the pin stay."""
        kept = {name: self.values[name] for name in ("projector", "guess", "pin")}
        self.replace(self.lesson.values(**kept).but(changes))

    def go_to_scene(self, number: int) -> None:
        """On the projector, a step off either end of the talk leads to the next lesson's."""
        talk, now = self.lesson.talk, self.values.scene
        step = 1 if number > now else -1
        leaves_the_talk = number > now == len(talk) or number < now == 1
        entry = neighbour(self.lesson.address, step)
        if leaves_the_talk and self.values.projector and entry:
            query = {"projector": "true", "scene": str(1 if step > 0 else len(entry.load().talk))}
            if self.values.guess:
                query["guess"] = "true"
            self.onward = entry, query
        number = min(max(number, 1), len(talk))
        self.start_from({**talk[number - 1].changes, "scene": number})

    def keep(self) -> None:
        """The callback for a control that changes no value."""
        self.touched = not self.ignored


def leave() -> None:
    """For a page that is not a lesson: coming back from it counts as arriving from the menu."""
    if _LAST in st.session_state:
        last = st.session_state[_LAST]
        st.session_state[_LAST] = State(last.lesson, last.values)


def _query() -> dict[str, list[str]]:
    return {name: st.query_params.get_all(name) for name in st.query_params}
