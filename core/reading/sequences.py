"""Values that come as a list and not as a table: HHTHT, or 12, 9, 14, or as R prints them."""

import re
from itertools import zip_longest

from ..checks import InputError, require
from .code import lists_in
from .files import Rows
from .limits import MAX_COLUMNS, MAX_ROWS, TOO_LONG
from .numerals import is_number, quoted, to_float
from .outcomes import is_missing, is_run

_POSITION = re.compile(r"(?m)^ *+\[\d++\](?= )|^Levels:.*")  # as R prints a vector
_PRINTED = re.compile(r"(?:\w++ ?= ?)?\[([^\[\]]*+)\]")  # as numpy prints, and MATLAB takes
_CUT_SHORT = "The print leaves some values out (…). Paste them all, or save them as a file."


def listed(text: str, of_outcomes: bool) -> Rows | None:
    """One value to a row, or None if the text is not a list. Names, if any, are row 0."""
    is_cut_short = re.search(r"(?m)(^|[ ,])(\.\.\.|…)($|[ ,])|\d more rows", text[:20_000])
    require(not is_cut_short, _CUT_SHORT)
    text = text.strip().removesuffix(".").removesuffix(";")
    if _POSITION.search(text) and "*" not in text:
        text = " ".join(_POSITION.sub("", re.sub("(?m)^>.*", "", text)).split())
    elif "," not in text and (printed := _PRINTED.fullmatch(text)):
        text = " ".join(printed[1].split())
    elif vectors := lists_in(text):
        return _side_by_side(vectors)
    elif printed := _PRINTED.fullmatch(text):  # with numbers that Python refuses, such as 07
        text = printed[1]
    lines = [line for line in text.split("\n") if line.strip()]
    if named := _named(lines, of_outcomes):
        return _side_by_side(named)
    if of_outcomes and (letters := _run(lines) or _run(lines[1:])):
        require(len(letters) <= MAX_ROWS, TOO_LONG)
        return {place: [letter] for place, letter in enumerate(letters, 1)}
    if len(lines) == 2 and _is_title(*lines):
        text = lines[1]
    elif len(lines) > 1 and not _is_wrapped(lines[:200]):
        return None
    two_ways = f"{quoted(text)} could be one number or two. Write a point, or a space after it."
    require(not re.fullmatch(r"-?\d++,\d++", text) or of_outcomes, two_ways)
    words = split(text)
    is_prose = len(words) < 20 and any(map(is_number, words)) and not of_outcomes
    wordy = sum(not is_number(it) and not is_missing(it) for it in words) if is_prose else 0
    require(wordy < 2, f"{quoted(text)} mixes words and numbers. Type totals into their fields.")
    return {place: [word] for place, word in enumerate(words, 1)}


def split(text: str) -> list[str]:
    """The items of a typed list. A comma between digits is a decimal if spaces part the items."""
    text = re.sub(r"(?<=\d) ?/ ?(?=\d)|(?<=\d) (?:out )?of (?=\d)", "/", text.strip())
    has_phrases = re.search("[,;\t]", text) and not re.search(r"\d", text)
    words = _pieces(r"[,;\t\n]" if has_phrases else r"[;\s]|,(?!\d)|(?<!\d),", text)
    joined = {word for word in words if "," in word}
    if len(words) > 1 and all(map(is_number, joined)):
        is_mixed = joined and joined != set(words) and re.search(r",\s|\s,", text)
        slip = f"{quoted(min(joined, default=''))} could be one number or two."
        require(not is_mixed, f"{slip} Write decimals with a point, and a space after each comma.")
        return words
    doubt = next((word for word in words if re.search(r"\d,0\d", word)), "")
    require(not doubt, f"{quoted(doubt)} could be one number or several. Put spaces between them.")
    return words if has_phrases else _pieces(r"[,;\s]", text)


def numbers_in(label: str, text: str) -> list[float]:
    """The numbers in a typed list such as "0, 1/2, 3". `label` names the list in a message."""
    try:
        return [to_float(word) for word in split(text)]
    except InputError as problem:
        raise InputError(f"{label}: {str(problem).removesuffix('.')}.") from None


def _pieces(separators: str, text: str) -> list[str]:
    pieces = re.split(f"(?:{separators})++", text, maxsplit=2 * MAX_ROWS)
    words = [word for piece in pieces if (word := piece.strip().strip("\"'“”‘’"))]
    require(len(words) <= MAX_ROWS and len(pieces) <= 2 * MAX_ROWS, TOO_LONG)
    return words


def _named(lines: list[str], of_outcomes: bool) -> dict[str, list[str]]:
    """Lines such as “A: 72, 85”, or a line such as “n=25, sd=8.1” or “3 heads, 2 tails”."""
    if not 0 < len(lines) <= MAX_COLUMNS:
        return {}
    words = re.findall(r"[^\s=:,;]++(?:,\d++)?", lines[0][:200])
    for names, numbers in (words[::2], words[1::2]), (words[1::2], words[::2]):
        is_paired = len(lines) == 1 and 1 < len(set(names)) == len(names) == len(numbers)
        if is_paired and all(map(is_number, numbers)) and all(map(str.isalpha, names)):
            return {name: [number] for name, number in zip(names, numbers, strict=True)}
    found = [re.fullmatch(r"([^\W\d][\w ]{0,40}+)[:=] *+([^:=]++)", it.strip()) for it in lines]
    lists = {it[1].strip(): it[2] for it in found if it}
    if len(lists) < len(lines):
        return {}
    return {name: list((of_outcomes and _run([it])) or split(it)) for name, it in lists.items()}


def _is_title(first: str, second: str) -> bool:
    """Whether the first of two lines is no heading, and the second a list."""
    words = re.split(r"[,;\s]++", second.strip(), maxsplit=MAX_COLUMNS)
    has_a_word_each = len(re.split(r"[,;\s]++", first.strip(), maxsplit=MAX_COLUMNS)) >= len(words)
    is_list = len(words) > 2 and all(map(is_number, words[:MAX_COLUMNS]))
    return is_list and first[0].isalpha() and not has_a_word_each


def _side_by_side(columns: dict[str, list[str]]) -> Rows:
    require(len(columns) <= MAX_COLUMNS, f"There are more than {MAX_COLUMNS} lists.")
    require(len(columns) * max(map(len, columns.values()), default=0) <= 5 * MAX_ROWS, TOO_LONG)
    body = zip_longest(*columns.values(), fillvalue="")
    return {0: list(columns)} | {place: list(row) for place, row in enumerate(body, 1)}


def _run(lines: list[str]) -> str:
    """The letters of HHTHT TTH or H-T-H. Short groups of digits, such as 10 11, are numbers."""
    text = re.sub(r"(?<=\w)-(?=\w)", "", " ".join(lines))
    letters = text.replace(" ", "")
    if not is_run(letters) or not re.search(r"\d{3}|[^\d ]{2}", text):
        return ""
    return letters


def _is_wrapped(lines: list[str]) -> bool:
    """Whether the lines are one long list: nothing but values, and not as many in each."""
    if all(re.search(r", *+$", line) and ", " in line for line in lines[:-1]):
        return True
    rows = [re.split(r",? ++", line.strip(), maxsplit=MAX_COLUMNS) for line in lines]
    is_ragged = len(set(map(len, rows))) > 1 and len(rows[0]) > 2
    words = {word for row in rows for word in row}
    return is_ragged and all(is_number(it) or is_missing(it) or is_run(it) for it in words)
