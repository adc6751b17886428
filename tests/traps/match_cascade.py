from java_random import Random
from match_rules import TRAP, find_groups, print_board, read_board, settle

# trap stale_marks WA: the visited marks are not reset between rounds
# trap one_at_a_time WA: the board settles after each group, not after all of them
# trap refill_downwards WA: a column is refilled from the top

rows, cols, seed, limit = map(int, input().split())
board, random = read_board(rows), Random(seed)
marks = set() if TRAP == "stale_marks" else None
rounds = cleared = 0
groups = find_groups(board, seen=marks)
while groups and rounds < limit:
    for group in groups[:1] if TRAP == "one_at_a_time" else groups:
        cleared += len(group)
        for row, col in group:
            board[row][col] = "0"
    settle(board, random)
    rounds += 1
    groups = find_groups(board, seen=marks)
print(rounds, "running" if groups else "stable")
print(cleared)
print_board(board)
