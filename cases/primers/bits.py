from __future__ import annotations


def count_subsets(values: list[int], target: int) -> int:
    n, count = len(values), 0
    for mask in range(1 << n):
        total = 0
        for i in range(n):
            if mask >> i & 1:
                total += values[i]
        if total == target:
            count += 1
    return count
