import sys
from typing import Tuple

Hole = Tuple[int, int]


def walk(hole: Hole, goal: Hole, cells: int) -> Hole:
    """朝 goal 最多走 cells 格，先走行，再走列。"""
    down = max(-cells, min(cells, goal[0] - hole[0]))
    cells -= abs(down)
    right = max(-cells, min(cells, goal[1] - hole[1]))
    return hole[0] + down, hole[1] + right


def main() -> None:
    _, _, n, cost, gap, duration = map(int, input().split())
    times: dict[tuple[Hole, Hole], int] = {}  # (前一个洞, 后一个洞) -> 次数
    favourite: dict[Hole, Hole] = {}  # 每个洞目前最常见的后继
    aimed, unaimed = [], []  # 两名玩家各自打中的分数
    right = guesses = 0
    last = (0, 0)
    for i in range(n):
        row, col, score = map(int, sys.stdin.readline().split())
        hole = (row, col)
        guess, hammer = favourite.get(last), last
        if guess is not None:
            guesses += 1
            right += guess == hole
            hammer = walk(last, guess, gap // cost)
        if cost * (abs(row - hammer[0]) + abs(col - hammer[1])) < duration:
            aimed.append(score)
        if cost * (abs(row - last[0]) + abs(col - last[1])) < duration:
            unaimed.append(score)

        if i > 0:  # 先猜，再计数；第一只地鼠不接在任何洞之后
            count = times[last, hole] = times.get((last, hole), 0) + 1
            if guess is None or (-count, hole) < (-times[last, guess], guess):
                favourite[last] = hole
        last = hole
    print("aimed", sum(aimed), len(aimed))
    print("unaimed", sum(unaimed), len(unaimed))
    print("guessed", right, guesses)


main()
