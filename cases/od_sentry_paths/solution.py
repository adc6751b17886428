from collections import deque


class Solution:
    def countShortestPaths(self, n: int, guards: list[list[int]]) -> list[int]:
        watched = {(x + dx, y + dy) for x, y in guards for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        start, goal = (0, n // 2), (n - 1, n // 2)
        if start in watched:
            return [0, 0]
        length = {start: 1}  # 到这个格子的最短路径有几个格子
        ways = {start: 1}  # 这样的路径有几条
        queue = deque([start])
        while queue:
            x, y = cell = queue.popleft()
            for to in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if not (0 <= to[0] < n and 0 <= to[1] < n) or to in watched:
                    continue
                if to not in length:  # 第一次到达才入队
                    length[to] = length[cell] + 1
                    ways[to] = ways[cell]
                    queue.append(to)
                elif length[to] == length[cell] + 1:  # 又找到一批同样短的路径
                    ways[to] += ways[cell]
        return [ways[goal], length[goal]] if goal in length else [0, 0]
