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


def play_round(boards: list[Board], groups: list[list[Group]], random: Random) -> None:
    grouped = [{cell for group in found for cell in group} for found in groups]
    for side, board in enumerate(boards):
        for r, c in grouped[1 - side]:
            board[r][c] = "#"
        for r, c in grouped[side]:  # 后清空：双方都消除的位置不留障碍物
            board[r][c] = "0"
        if grouped[side]:  # 没有连通块的棋盘不下落、不补充
            settle(board, random)


class Game:
    def __init__(self, boards: list[Board], seed: int) -> None:
        self.boards = boards
        self.random = Random(seed)
        self.scores = [0, 0]
        self.items = [{"hammer": 0, "bomb": 0, "rainbow": 0} for _ in boards]

    def cascade(self) -> int:
        rounds = 0  # 也是得分的倍数，每次连锁重新计
        while rounds < 100000:
            groups = [find_groups(board) for board in self.boards]
            if not any(groups):
                break
            rounds += 1
            for side in 0, 1:
                for size in map(len, groups[side]):
                    self.scores[side] += 10 * size * rounds
                    if size >= 4:
                        item = "hammer" if size == 4 else "bomb" if size <= 6 else "rainbow"
                        self.items[side][item] += 1
            play_round(self.boards, groups, self.random)
        return rounds

    def swap(self, side: int, r1: int, c1: int, r2: int, c2: int) -> bool:
        board = self.boards[side]
        a, b = board[r1][c1], board[r2][c2]
        if abs(r1 - r2) + abs(c1 - c2) != 1 or a == b or "#" in (a, b):
            return False
        board[r1][c1], board[r2][c2] = b, a
        if any((r1, c1) in group or (r2, c2) in group for group in find_groups(board)):
            return True
        board[r1][c1], board[r2][c2] = a, b  # 不合法，换回去
        return False

    def use(self, side: int, item: str, row: int, col: int) -> bool:
        board = self.boards[side]
        target = board[row][col]
        if self.items[side][item] == 0:
            return False
        if item == "rainbow" and target == "#":
            return False
        self.items[side][item] -= 1
        reach = 1 if item == "bomb" else 0
        for r, line in enumerate(board):
            for c, cell in enumerate(line):
                near = abs(r - row) <= reach and abs(c - col) <= reach
                hit = cell == target if item == "rainbow" else near
                if hit:
                    self.scores[side] += 0 if cell == "#" else 10
                    line[c] = "0"
        settle(board, self.random)
        return True


def main() -> None:
    n, _, seed, k = map(int, input().split())
    game = Game([[input().split() for _ in range(n)] for _ in range(2)], seed)
    print(game.cascade(), *game.scores)
    for _ in range(k):
        player, move, *fields = input().split()
        side, place = "AB".index(player), list(map(int, fields))
        legal = game.swap(side, *place) if move == "swap" else game.use(side, move, *place)
        if legal:
            print(game.cascade(), *game.scores)
        else:
            print("illegal")
    for board, items in zip(game.boards, game.items):
        print(*items.values())
        for line in board:
            print(*line)
    a, b = game.scores
    print("A wins" if a > b else "B wins" if b > a else "draw")


main()
