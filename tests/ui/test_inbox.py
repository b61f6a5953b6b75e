from streamlit.runtime.state import SessionState

from ui.inbox import KEY, Inbox, forget_once_gone


def test_rows_are_dropped_once_the_visitor_stays_away_and_not_during_a_blip():
    state, kept = SessionState(), []
    state[f"{KEY} workbench"], state["workbench state"] = Inbox("HHT"), "their numbers"
    presence = iter([True, False, False, True, *[False] * 10])

    def is_here():
        kept.append(f"{KEY} workbench" in state)
        return next(presence)

    forget_once_gone(is_here, state, away=0)
    assert kept == [True] * 14
    assert state.filtered_state == {"workbench state": "their numbers"}
