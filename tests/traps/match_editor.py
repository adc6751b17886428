from java_random import Random
from match_rules import COLOURS, TRAP, find_groups, is_legal_swap, joined, print_board

# trap swap_equal_colours WA: two tiles of one colour may be swapped
# trap redo_survives WA: a new edit does not end the chance to redo
# trap idle_edit_dropped WA: an edit that changes no cell is not recorded
# trap no_draw_for_one WA: no number is drawn when only one colour is allowed

rows, cols, seed, commands = map(int, input().split())
board, random = [["0"] * cols for _ in range(rows)], Random(seed)
cells = [(row, col) for row in range(rows) for col in range(cols)]
past, future = [], []


def deal():
    for row, col in cells:
        if board[row][col] == "0":
            allowed = []
            for colour in COLOURS:
                board[row][col] = colour
                if len(joined(board, row, col)) < 3:
                    allowed.append(colour)
            skip = TRAP == "no_draw_for_one" and len(allowed) == 1
            board[row][col] = allowed[0 if skip else random.next(len(allowed))]


def edit(word, fields):
    before = [row[:] for row in board]
    if word == "deal":
        deal()
    else:
        corners = [int(field) for field in fields[:-1]]
        top, left, bottom, right = corners if word == "fill" else corners * 2
        for row in range(top, bottom + 1):
            board[row][left : right + 1] = [fields[-1]] * (right - left + 1)
    if TRAP == "idle_edit_dropped" and board == before:
        return
    past.append(before)
    if TRAP != "redo_survives":
        future.clear()


def check():
    pairs = [(r, c, y, x) for r, c in cells for y, x in ((r, c + 1), (r + 1, c)) if y < rows and x < cols]
    swaps = sum(is_legal_swap(board, *pair) for pair in pairs)
    print(sum(row.count("0") for row in board), len(find_groups(board)), swaps)


for _ in range(commands):
    word, *fields = input().split()
    if word in ("undo", "redo"):
        source, sink = (past, future) if word == "undo" else (future, past)
        if source:
            sink.append(board)
            board = source.pop()
    elif word == "check":
        check()
    elif word == "print":
        print_board(board)
    else:
        edit(word, fields)
