from __future__ import annotations


def subtree_sizes(parent: list[int]) -> list[int]:
    children: list[list[int]] = [[] for _ in parent]
    for node in range(1, len(parent)):
        children[parent[node]].append(node)
    order = [0]
    for i in range(len(parent)):
        order.extend(children[order[i]])
    size = [1] * len(parent)
    for node in reversed(order):
        for child in children[node]:
            size[node] += size[child]
    return size
