from java_random import Random
from match_rules import TRAP, find_groups, is_legal_swap, play_round, print_board, read_board, settle, swap

# trap obstacles_score WA: an obstacle that an item removes is worth 10 points
# trap illegal_spends WA: a rainbow aimed at an obstacle is spent all the same

rows, cols, seed, moves = map(int, input().split())
boards, random = [read_board(rows), read_board(rows)], Random(seed)
scores = [0, 0]
items = [{"hammer": 0, "bomb": 0, "rainbow": 0} for _ in boards]


def cascade():
    rounds = 0
    while any(groups := [find_groups(board) for board in boards]):
        rounds += 1
        for side in (0, 1):
            for size in map(len, groups[side]):
                scores[side] += 10 * size * rounds
                if size >= 7:
                    items[side]["rainbow"] += 1
                elif size >= 4:
                    items[side]["hammer" if size == 4 else "bomb"] += 1
        play_round(boards, groups, random)
    print(rounds, *scores)


def use_item(side, item, row, col):
    board, colour = boards[side], boards[side][row][col]
    if not items[side][item]:
        return False
    if item == "rainbow" and colour == "#":
        items[side][item] -= TRAP == "illegal_spends"
        return False
    items[side][item] -= 1
    reach = 1 if item == "bomb" else 0
    for r, line in enumerate(board):
        for c, cell in enumerate(line):
            if cell == colour if item == "rainbow" else max(abs(r - row), abs(c - col)) <= reach:
                if cell != "#" or TRAP == "obstacles_score":
                    scores[side] += 10
                line[c] = "0"
    settle(board, random)
    return True


cascade()
for _ in range(moves):
    player, move, *fields = input().split()
    side, places = "AB".index(player), [int(field) for field in fields]
    if move == "swap" and is_legal_swap(boards[side], *places):
        swap(boards[side], *places)
        cascade()
    elif move != "swap" and use_item(side, move, *places):
        cascade()
    else:
        print("illegal")
for board, held in zip(boards, items):
    print(*held.values())
    print_board(board)
print("draw" if scores[0] == scores[1] else "A wins" if scores[0] > scores[1] else "B wins")
