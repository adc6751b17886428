from __future__ import annotations

from collections import Counter


def count_runs(values: list[int], target: int) -> int:
    earlier = Counter({0: 1})
    prefix, runs = 0, 0
    for value in values:
        prefix += value
        runs += earlier[prefix - target]
        earlier[prefix] += 1
    return runs
