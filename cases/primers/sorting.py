from __future__ import annotations


def covered_length(intervals: list[list[int]]) -> int:
    intervals.sort(key=lambda each: (each[0], -each[1]))
    total, reach = 0, 0
    for start, end in intervals:
        reach = max(reach, start)
        if end > reach:
            total += end - reach
            reach = end
    return total
