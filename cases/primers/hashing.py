from __future__ import annotations

from collections import Counter


def count_pairs(values: list[int], target: int) -> int:
    seen: Counter[int] = Counter()
    pairs = 0
    for value in values:
        pairs += seen[target - value]
        seen[value] += 1
    return pairs
