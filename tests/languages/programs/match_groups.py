import sys

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]

(rows, cols), board = map(int, input().split()), [line.split() for line in sys.stdin]
groups = []
for row in range(rows):
    for col in range(cols):
        colour, board[row][col] = board[row][col], "0"
        cells = [] if colour in "0#" else [(row, col)]
        for cell in cells:
            for y, x in ((cell[0] + down, cell[1] + right) for down, right in STEPS):
                if 0 <= y < rows and 0 <= x < cols and board[y][x] == colour:
                    board[y][x] = "0"
                    cells.append((y, x))
        if len(cells) >= 3:
            groups.append((colour, len(cells), row, col))
print(len(groups), sum(group[1] for group in groups))
for group in groups:
    print(*group)
