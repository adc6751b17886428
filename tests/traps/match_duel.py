from java_random import Random
from match_rules import find_groups, play_round, print_board, read_board

# trap obstacle_on_both WA: a position that is in a group on both boards gets obstacles
# trap idle_board_settles WA: a board that had no group settles too

rows, cols, seed, limit = map(int, input().split())
boards, random = [read_board(rows), read_board(rows)], Random(seed)
rounds, cleared = 0, [0, 0]
groups = [find_groups(board) for board in boards]
while any(groups) and rounds < limit:
    for side in (0, 1):
        cleared[side] += sum(map(len, groups[side]))
    play_round(boards, groups, random)
    rounds += 1
    groups = [find_groups(board) for board in boards]
print(rounds, "running" if any(groups) else "stable")
for board, tiles in zip(boards, cleared):
    print(tiles, sum(row.count("#") for row in board))
    print_board(board)
