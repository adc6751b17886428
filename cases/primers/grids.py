from __future__ import annotations

from collections import deque


def fewest_steps(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0])
    steps = [[-1] * cols for _ in range(rows)]
    steps[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0 and steps[r][c] < 0:
                steps[r][c] = steps[row][col] + 1
                queue.append((r, c))
    return steps[rows - 1][cols - 1]
