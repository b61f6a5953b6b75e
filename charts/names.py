"""Long names, cut down to the part that tells them apart."""

from collections import Counter
from collections.abc import Sequence


def shortened(names: Sequence[str], most: int) -> list[str]:
    """Each name in at most this many characters. Names that differ still do."""
    if all(len(name) <= most for name in names):
        return list(names)
    for cut in _by_rarest_word, _by_every_word, _from_first_difference:
        pairs = zip(names, cut(names, most), strict=True)
        short = [name if len(name) <= most else part for name, part in pairs]
        if len(set(short)) == len(set(names)) and max(map(len, short)) <= most:
            return short
    return [_head(f"{place}. {name}", most) for place, name in enumerate(names, 1)]


def _by_rarest_word(names: Sequence[str], most: int) -> list[str]:
    """The word that the fewest other names have, after as many whole words as fit."""
    uses = Counter(word for name in names for word in name.split())

    def cut(words: list[str]) -> str:
        rarest = min(words, key=lambda word: uses[word], default="")
        before = words[: words.index(rarest)] if rarest else []
        if len(" ".join([*before, rarest])) < most:
            return _head(" ".join(words), most)
        if len(rarest) > most:
            kept = min(4, (most - 1) // 2)
            return f"{rarest[: most - 1 - kept]}…{rarest[-kept:]}"
        end = "…" if len(before) + 1 < len(words) else ""
        for dropped in range(1, len(before) + 1):
            text = f"…{' '.join([*before[dropped:], rarest])}{end}"
            if len(text) <= most:
                return text
        return rarest

    return [cut(name.split()) for name in names]


def _by_every_word(names: Sequence[str], most: int) -> list[str]:
    """The start of each word, less the words that all of the names share."""
    shared = set.intersection(*(set(name.split()) for name in names))

    def cut(words: list[str]) -> str:
        for letters in range(most, 0, -1):
            text = " ".join(word[:letters] for word in words)
            if 0 < len(text) <= most:
                return text
        return "…"

    return [cut([word for word in name.split() if word not in shared]) for name in names]


def _from_first_difference(names: Sequence[str], most: int) -> list[str]:
    differ = [len(set(letters)) > 1 for letters in zip(*names, strict=False)]
    start = differ.index(True) if any(differ) else len(differ)
    ellipsis = "…" if start > 0 else ""
    return [_head(ellipsis + name[start:], most) for name in names]


def _head(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
