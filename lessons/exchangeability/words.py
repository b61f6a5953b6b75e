"""The facts and the Python that every view of the urn starts from."""

from core.formatting import exact, number
from core.urn import Urn


def urn_facts(view: str, urn: Urn) -> dict[str, str]:
    facts = {
        view: "",
        "white": exact(urn.white),
        "black": exact(urn.black),
        "extra": str(urn.extra),
    }
    if not urn.extra:
        return facts | {"fixed": "", "prior": "A single point", "sd": "0"}
    prior = f"Beta({urn.prior.a:.4g}, {urn.prior.b:.4g})"
    return facts | {"growing": "", "prior": prior, "sd": number(urn.prior.sd)}


def snippet_opening(urn: Urn) -> str:
    return f"from bayes_explorer.core.urn import Urn\nimport numpy as np\n\nurn = {urn!r}"
