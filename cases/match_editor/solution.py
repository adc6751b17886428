from typing import List

Board = List[List[str]]


class Random:
    """与 java.util.Random 相同。"""

    def __init__(self, seed: int) -> None:
        self.state = (seed ^ 0x5DEECE66D) % 2**48

    def next(self, n: int) -> int:
        while True:
            self.state = (self.state * 0x5DEECE66D + 11) % 2**48
            bits = self.state >> 17
            if n & (n - 1) == 0:
                return n * bits >> 31
            if bits - bits % n + n - 1 < 2**31:
                return bits % n


def matches(board: Board, r: int, c: int) -> list[tuple[int, int]]:
    """方块 (r, c) 的同色邻居。棋盘右边和下边各垫了一排 #，下标 -1 也落在上面。"""
    colour = board[r][c]
    sides = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(nr, nc) for nr, nc in sides if board[nr][nc] == colour]


def in_group(board: Board, r: int, c: int) -> bool:
    # 自己有两个同色邻居，或者唯一的同色邻居有两个
    near = matches(board, r, c)
    return len(near) >= 2 or (len(near) == 1 and len(matches(board, *near[0])) >= 2)


def deal(board: Board, random: Random) -> None:
    for r, line in enumerate(board):
        for c, cell in enumerate(line):
            if cell == "0":
                allowed = []
                for colour in "12345":
                    line[c] = colour
                    if not in_group(board, r, c):
                        allowed.append(colour)
                line[c] = allowed[random.next(len(allowed))]


def is_legal_swap(board: Board, r1: int, c1: int, r2: int, c2: int) -> bool:
    a, b = board[r1][c1], board[r2][c2]
    if a in "0#" or b in "0#" or a == b:
        return False
    board[r1][c1], board[r2][c2] = b, a
    legal = in_group(board, r1, c1) or in_group(board, r2, c2)
    board[r1][c1], board[r2][c2] = a, b
    return legal


def check(board: Board) -> None:
    groups = swaps = 0
    seen: set[tuple[int, int]] = set()
    for r, line in enumerate(board):
        for c, cell in enumerate(line):
            if cell in "0#":
                continue
            # 只向右、向下交换，每对格子恰好算一次
            swaps += is_legal_swap(board, r, c, r, c + 1) + is_legal_swap(board, r, c, r + 1, c)
            if (r, c) not in seen and in_group(board, r, c):
                groups += 1
                stack = [(r, c)]
                while stack:  # 洪水填充，标记整个连通块
                    for place in matches(board, *stack.pop()):
                        if place not in seen:
                            seen.add(place)
                            stack.append(place)
    print(sum(line.count("0") for line in board), groups, swaps)


def main() -> None:
    n, m, seed, k = map(int, input().split())
    board = [["0"] * m + ["#"] for _ in range(n)] + [["#"] * m]
    random = Random(seed)
    past: list[Board] = []  # 撤销栈
    future: list[Board] = []  # 重做栈
    for _ in range(k):
        word, *fields = input().split()
        if word == "check":
            check(board)
        elif word == "print":
            for line in board[:n]:
                print(*line[:m])
        elif word in ("undo", "redo"):
            source, target = (past, future) if word == "undo" else (future, past)
            if source:
                target.append(board)
                board = source.pop()
        else:
            past.append([line[:] for line in board])  # 每一行都要复制
            future.clear()
            if word == "deal":
                deal(board, random)
            else:
                corners = list(map(int, fields[:-1]))
                top, left, bottom, right = corners if word == "fill" else corners * 2
                for line in board[top : bottom + 1]:
                    line[left : right + 1] = [fields[-1]] * (right - left + 1)


main()
