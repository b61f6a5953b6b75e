"""What a visitor can set on the exchangeability screen."""

from lessons.kit.parameters import Choice, Count, Number, seed

SIMULATED = {"view": ("urns", "forecasters")}
ORDERS = {"view": "orders"}
INPUTS = (
    Choice(
        "view",
        "View",
        default="urns",
        options={"urns": "Urns", "orders": "Orders", "forecasters": "Forecasters"},
    ),
    Count("white", "White at the start", default=1, low=1, high=1000),
    Count("black", "Black at the start", default=1, low=1, high=1000),
    Count(
        "extra",
        "Extra marbles",
        default=1,
        low=0,
        high=10,
        help="Each marble drawn goes back with this many more of its colour.",
    ),
    Count("draws", "Draws", default=200, low=1, high=1000, resets=("seen",), when=SIMULATED),
    Count("seen", "Draws so far", default=None, low=0, high=1000, when=SIMULATED),
    Count("urns", "Urns", default=1000, low=1, high=2000, step=100, when={"view": "urns"}),
    Number(
        "strength",
        "Rivals' strength",
        default=20,
        low=0.01,
        high=1e6,
        help="How many draws the optimist's and the pessimist's priors count for.",
        when={"view": "forecasters"},
    ),
    seed(when=SIMULATED),
    Count("length", "Draws in a row", default=8, low=1, high=8, resets=("order",), when=ORDERS),
    Count("whites", "White among them", default=4, low=0, high=8, resets=("order",), when=ORDERS),
    Count("order", "Order number", default=None, low=1, high=70, empty="mixed", when=ORDERS),
)
