from match_rules import SIDES, TRAP, find_groups, joined, read_board

# trap corners WA: tiles that touch at a corner are joined
# trap obstacle_groups WA: obstacles form groups
# trap recursion RE: the flood fill goes as deep as the group is large


def joined_recursively(board, row, col):
    cells = {}

    def visit(r, c):
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and (r, c) not in cells and board[r][c] == board[row][col]:
            cells[r, c] = True
            for down, right in SIDES:
                visit(r + down, c + right)

    visit(row, col)
    return list(cells)


rows, cols = map(int, input().split())
board = read_board(rows)
groups = find_groups(board, joined_recursively if TRAP == "recursion" else joined)
print(len(groups), sum(map(len, groups)))
for group in groups:
    row, col = group[0]
    print(board[row][col], len(group), row, col)
