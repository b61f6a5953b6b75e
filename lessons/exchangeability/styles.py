"""The look that the views of the urn share."""

from charts.style import Style

BARS = Style("violet", width=0.5)
