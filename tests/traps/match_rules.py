"""What the match attempts share. A board is a list of rows of one-letter strings."""

import sys

TRAP = sys.argv[1] if len(sys.argv) > 1 else ""
COLOURS = "12345"
SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
if TRAP == "corners":
    SIDES += [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def read_board(rows):
    return [input().split() for _ in range(rows)]


def print_board(board):
    for row in board:
        print(" ".join(row))


def joined(board, row, col):
    """The tile at (row, col), first, and all those that can be reached from it."""
    rows, cols, colour = len(board), len(board[0]), board[row][col]
    cells, seen = [(row, col)], {(row, col)}
    for r, c in cells:
        for down, right in SIDES:
            y, x = r + down, c + right
            if 0 <= y < rows and 0 <= x < cols and board[y][x] == colour and (y, x) not in seen:
                seen.add((y, x))
                cells.append((y, x))
    return cells


def find_groups(board, flood=joined, seen=None):
    groups, seen = [], set() if seen is None else seen
    for row, line in enumerate(board):
        for col, cell in enumerate(line):
            if (cell in COLOURS or TRAP == "obstacle_groups" and cell == "#") and (row, col) not in seen:
                cells = flood(board, row, col)
                seen.update(cells)
                if len(cells) >= 3:
                    groups.append(cells)
    return groups


def settle(board, random):
    rows = len(board)
    for col in range(len(board[0])):
        kept = [line[col] for line in board if line[col] != "0"]
        new = [COLOURS[random.next(5)] for _ in range(rows - len(kept))]
        if TRAP != "refill_downwards":
            new.reverse()
        for line, cell in zip(board, new + kept):
            line[col] = cell


def swap(board, r1, c1, r2, c2):
    board[r1][c1], board[r2][c2] = board[r2][c2], board[r1][c1]


def is_legal_swap(board, r1, c1, r2, c2):
    first, second = board[r1][c1], board[r2][c2]
    if abs(r1 - r2) + abs(c1 - c2) != 1 or first not in COLOURS or second not in COLOURS:
        return False
    if first == second and TRAP != "swap_equal_colours":
        return False
    swap(board, r1, c1, r2, c2)
    legal = len(joined(board, r1, c1)) >= 3 or len(joined(board, r2, c2)) >= 3
    swap(board, r1, c1, r2, c2)
    return legal


def play_round(boards, groups, random):
    """One round on two boards, given the groups of each."""
    grouped = [{cell for group in found for cell in group} for found in groups]
    for side, board in enumerate(boards):
        for row, col in grouped[side]:
            board[row][col] = "0"
        spared = set() if TRAP == "obstacle_on_both" else grouped[side]
        for row, col in grouped[1 - side] - spared:
            board[row][col] = "#"
    for side in (0, 1):
        if grouped[side] or TRAP == "idle_board_settles":
            settle(boards[side], random)
