"""The one reader of typed numbers.

>>> [to_float(text) for text in ("1%", "1/8", "−3", "10^6", "0,25", "1 234,5")]
[0.01, 0.125, -3.0, 1000000.0, 0.25, 1234.5]
"""

import math
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from ..checks import InputError
from ..numerics.arrays import Array

_LONGEST, _MOST_DIGITS = 1200, 1000
_DIGIT = re.compile(r"\d")
_TWO_WAYS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_RESPELLINGS = str.maketrans("−–’⁄", "--'/", "$£€¥_")
_UNSEEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff]")
_UNUSUAL = re.compile("[\xa0\u2007\u2009\u202f\u3000，．－＋０-９Ａ-Ｚａ-ｚ]")


def _written_with(mark: str, grouper: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{grouper} ']\d{{3}})+|\d*+"
    return re.compile(
        rf"(?=[-+]?[{mark}]?\d)([-+]?(?:{whole}))(?:[{mark}](\d*+))?(?:e([-+]?\d++))?"
    )


_WRITTEN_WITH = {".": _written_with(".", ","), ",": _written_with(",", ".")}


def to_fraction(text: str, mark: str = "") -> Fraction:
    """The exact value. Only 1,234 and its like need to be told the decimal `mark`."""
    word = plain(text[:_LONGEST]).translate(_RESPELLINGS).strip().lower().replace("**", "^")
    for part in re.split("[/^]", word) if "," in word and not mark else ():
        if "," in part and reads_two_ways(part):
            whole, as_decimal = part.replace(",", ""), part.replace(",", ".")
            raise InputError(f"{quoted(part)} could be {whole} or {as_decimal}: write one of those")
    word = re.sub(r"^\((.*)\)$|^(.+)-$", r"-\1\2", word)  # as accountants write a loss
    try:
        if len(text) > _LONGEST:
            raise OverflowError
        top, slash, bottom = word.removesuffix("%").partition("/")
        value = _power(top, mark) / (_power(bottom, mark) if slash else 1)
    except ZeroDivisionError:
        raise InputError(f"{quoted(text)} divides by zero") from None
    except OverflowError:
        raise InputError(f"{quoted(text)} has too many digits") from None
    except ValueError:
        raise InputError(f"{quoted(text)} is not a number such as 0.25, 1/6, 5% or 1e6") from None
    return value / 100 if word.endswith("%") else value


def to_float(text: str, mark: str = "") -> float:
    """As `to_fraction`, but rounded. What is too large for a float is infinite."""
    if mark != ",":
        try:  # the usual case, ten times sooner
            if math.isfinite(value := float(text)):
                return value
        except ValueError:
            pass
    exact = to_fraction(text, mark)
    return float(exact) if abs(exact) < 1e308 else math.inf if exact > 0 else -math.inf


def to_float_or_nan(text: str, mark: str = ".") -> float:
    try:
        return to_float(text, mark) if _DIGIT.search(text) else math.nan
    except InputError:
        return math.nan


def to_floats(cells: Sequence[str], mark: str = ".") -> Array:
    """With NaN for a cell that is not a number. Each different cell is read only once."""
    known = {cell: to_float_or_nan(cell, mark) for cell in set(cells)}
    return np.array([known[cell] for cell in cells])


def is_number(text: str) -> bool:
    return not math.isnan(to_float_or_nan(text))


def reads_two_ways(text: str) -> bool:
    """Whether the text is like 1,234, which is a thousand times more in some countries."""
    return bool(_TWO_WAYS.fullmatch(text.translate(_RESPELLINGS).strip(" ()%")))


def sure_mark(text: str) -> str:
    """The decimal mark that alone makes a number of the text, if there is one."""
    fitting = [mark for mark, form in _WRITTEN_WITH.items() if form.fullmatch(text.lower())]
    return fitting[0] if len(fitting) == 1 else ""


def plain(text: str) -> str:
    """One spelling for each accent, ordinary spaces, digits and letters, and nothing unseen."""
    text = _UNSEEN.sub("", unicodedata.normalize("NFC", text))
    return _UNUSUAL.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def quoted(text: str, longest: int = 30) -> str:
    text = " ".join(text[: 9 * longest].split())
    return f"“{text if len(text) <= longest else text[: longest - 1] + '…'}”"


def _power(word: str, mark: str) -> Fraction:
    """A decimal, or one such as 2^-128 or 3×10^8."""
    base, caret, exponent = word.partition("^")
    if not caret:
        return _decimal(word, mark)
    factor, _, base = base.strip().replace("×", "*").replace("x", "*").rpartition("*")
    root, power = _decimal(base, mark), _decimal(exponent.strip(" ()"), mark)
    if root and abs(power) * math.log10(max(map(abs, root.as_integer_ratio()))) > _MOST_DIGITS:
        raise OverflowError
    sign = -1 if root < 0 else 1  # -2^2 is -4
    return _decimal(factor or "1", mark) * sign * Fraction(abs(root) ** power)


def _decimal(word: str, mark: str) -> Fraction:
    for each in ",." if mark == "," else ".,":
        if found := _WRITTEN_WITH[each].fullmatch(word.strip()):
            whole, fraction, exponent = found.groups("")
            if abs(int(exponent or 0)) > _MOST_DIGITS:
                raise OverflowError
            digits = int(re.sub("[., ']", "", whole) + fraction)
            return digits * Fraction(10) ** (int(exponent or 0) - len(fraction))
    raise ValueError
