import streamlit as st

from lessons.course import ENTRIES
from lessons.exercises.books import BOOKS, INTRODUCTION, Exercise
from lessons.kit.text import as_markdown
from ui import shell, state


def card(exercise: Exercise) -> None:
    with st.container(border=True, height="stretch", gap="xsmall"):
        page = shell.page(ENTRIES[exercise.address])
        label = f"**{as_markdown(exercise.title)}** →"
        st.page_link(page, label=label, query_params=exercise.query)
        st.markdown(f"*{exercise.place}.* {as_markdown(exercise.task)}")


shell.enter()
state.leave()
shell.style("screen.css", "exercises.css")
st.title("Exercises", anchor=False)
st.markdown(INTRODUCTION)
for number, (book, exercises) in enumerate(BOOKS.items()):
    st.header(as_markdown(book), anchor=False)
    with st.container(key=f"exercises-{number}"):
        for exercise in exercises:
            card(exercise)
