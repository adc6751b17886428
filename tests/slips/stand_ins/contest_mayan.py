"""The Java model answer's search. In Python it is too slow for the largest cases."""

from collections import Counter


def settled(board):
    while True:
        board = [[colour for colour in column if colour] for column in board]
        cells = {(x, y): colour for x, column in enumerate(board) for y, colour in enumerate(column)}
        marked = []
        for (x, y), colour in cells.items():
            if cells.get((x + 1, y)) == colour and cells.get((x + 2, y)) == colour:
                marked += [(x, y), (x + 1, y), (x + 2, y)]
            if cells.get((x, y + 1)) == colour and cells.get((x, y + 2)) == colour:
                marked += [(x, y), (x, y + 1), (x, y + 2)]
        if not marked:
            return board
        for x, y in marked:
            board[x][y] = 0


def search(board, left):
    counts = Counter(colour for column in board for colour in column)
    if left == 0:
        return None if counts else []
    if any(count < 3 for count in counts.values()) or (left, str(board)) in failed:
        return None
    failed.add((left, str(board)))
    for x in range(5):
        for y in range(len(board[x])):
            for g in 1, -1:
                if 0 <= x + g < 5 and (g == 1 or y >= len(board[x - 1])):
                    after = [column + [0] * (7 - len(column)) for column in board]
                    after[x][y], after[x + g][y] = after[x + g][y], after[x][y]
                    rest = search(settled(after), left - 1)
                    if rest is not None:
                        return [f"{x} {y} {g}", *rest]
    return None


failed = set()
n = int(input())
moves = search([list(map(int, input().split()))[:-1] for _ in range(5)], n)
print("\n".join(moves or ["-1"]))
