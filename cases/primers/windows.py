from __future__ import annotations


def longest_within(values: list[int], limit: int) -> int:
    best, total, left = 0, 0, 0
    for right, value in enumerate(values):
        total += value
        while total > limit:
            total -= values[left]
            left += 1
        best = max(best, right - left + 1)
    return best
