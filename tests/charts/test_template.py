"""The one chart that draws every panel."""

import altair as alt

from charts import template
from charts.lettering import Plot
from tests.charts.panels import ROOM, empty_panel


def test_the_template_is_valid_vega_lite_and_holds_no_data():
    spec = template.spec(Plot.inside(empty_panel(), ROOM), template.PROJECTOR_EM)
    alt.LayerChart.validate(spec)
    assert spec["data"] == {"name": "marks"}
    assert "Across" not in str(spec)
