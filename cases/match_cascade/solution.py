from typing import List, Tuple

Board = List[List[str]]
Group = List[Tuple[int, int]]


class Random:
    """与 java.util.Random 相同。本题只用到 next(5)，省去 n 是 2 的幂的情形。"""

    def __init__(self, seed: int) -> None:
        self.state = (seed ^ 0x5DEECE66D) % 2**48

    def next(self, n: int) -> int:
        while True:
            self.state = (self.state * 0x5DEECE66D + 11) % 2**48
            bits = self.state >> 17
            if bits - bits % n + n - 1 < 2**31:
                return bits % n


def find_groups(board: Board) -> list[Group]:
    # 在副本上边找边擦；右边和下边各垫一排 0，下标 -1 也落在上面，不必判断越界
    rest = [line + ["0"] for line in board] + [["0"] * len(board[0])]
    groups = []
    for row, line in enumerate(rest):
        for col, colour in enumerate(line):
            if colour in "0#":
                continue
            line[col] = "0"
            group = [(row, col)]
            for r, c in group:  # 边遍历边追加，列表就是 BFS 的队列
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if rest[nr][nc] == colour:
                        rest[nr][nc] = "0"
                        group.append((nr, nc))
            if len(group) >= 3:
                groups.append(group)
    return groups


def settle(board: Board, random: Random) -> None:
    for col in range(len(board[0])):
        kept = [line[col] for line in board if line[col] != "0"]
        for line in reversed(board):  # 自下而上放回去，放完了就补新方块
            line[col] = kept.pop() if kept else str(1 + random.next(5))


def main() -> None:
    n, _, seed, limit = map(int, input().split())
    board = [input().split() for _ in range(n)]
    random = Random(seed)
    rounds = cleared = 0
    groups = find_groups(board)
    while groups and rounds < limit:
        for group in groups:  # 全部消除之后才下落
            cleared += len(group)
            for r, c in group:
                board[r][c] = "0"
        settle(board, random)
        rounds += 1
        groups = find_groups(board)
    print(rounds, "running" if groups else "stable")
    print(cleared)
    for line in board:
        print(*line)


main()
