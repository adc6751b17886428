from __future__ import annotations

import heapq


def rooms_needed(meetings: list[list[int]]) -> int:
    ends: list[int] = []
    most = 0
    for start, end in sorted(meetings):
        while ends and ends[0] <= start:
            heapq.heappop(ends)
        heapq.heappush(ends, end)
        most = max(most, len(ends))
    return most
