"""The triplot's charts and one field, with nothing else: the least that a change can cost."""

import streamlit as st

from lessons.triplot.lesson import LESSON
from ui import panels

successes = st.number_input("Successes", value=14)
exhibit = LESSON.present(LESSON.values(successes=successes))
for spec in panels.specs(exhibit.figure, exhibit.track.now, projector=False):
    st.vega_lite_chart(spec=spec, height=250)
