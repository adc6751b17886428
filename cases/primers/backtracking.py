from __future__ import annotations


def count_orders(values: list[int], gap: int) -> int:
    used = [False] * len(values)

    def extend(placed: int, last: int) -> int:
        if placed == len(values):
            return 1
        ways = 0
        for i, value in enumerate(values):
            if used[i] or (placed > 0 and abs(value - last) < gap):
                continue
            used[i] = True
            ways += extend(placed + 1, value)
            used[i] = False
        return ways

    return extend(0, 0)
