from __future__ import annotations


def count_groups(n: int, links: list[list[int]]) -> int:
    parent = list(range(n))

    def find(x: int) -> int:
        while parent[x] != x:
            parent[x] = parent[parent[x]]
            x = parent[x]
        return x

    groups = n
    for link in links:
        a, b = find(link[0]), find(link[1])
        if a != b:
            parent[a] = b
            groups -= 1
    return groups
