from __future__ import annotations

import heapq


def cheapest_costs(n: int, edges: list[list[int]]) -> list[int]:
    out: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for source, target, price in edges:
        out[source].append((target, price))
    cost = [-1] * n
    heap = [(0, 0)]
    while heap:
        paid, node = heapq.heappop(heap)
        if cost[node] >= 0:
            continue
        cost[node] = paid
        for target, price in out[node]:
            heapq.heappush(heap, (paid + price, target))
    return cost
