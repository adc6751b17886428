"""The Java model answer, step for step. In Python it is too slow for the largest cases."""

n = int(input())
cost = [list(map(int, input().split())) for _ in range(n)]
row_label, column_label, owner = [0] * n, [0] * (n + 1), [-1] * (n + 1)
for new in range(n):
    slack, before, visited = [10**18] * n, [0] * n, [False] * (n + 1)
    column, owner[n] = n, new
    while owner[column] != -1:
        visited[column] = True
        row, outside = owner[column], [j for j in range(n) if not visited[j]]
        for j in outside:
            gap = cost[row][j] - row_label[row] - column_label[j]
            if gap < slack[j]:
                slack[j], before[j] = gap, column
        column = min(outside, key=slack.__getitem__)
        delta = slack[column]
        for j in range(n + 1):
            if visited[j]:
                row_label[owner[j]] += delta
                column_label[j] -= delta
            else:
                slack[j] -= delta
    while column != n:
        owner[column] = owner[before[column]]
        column = before[column]
print(sum(cost[owner[j]][j] for j in range(n)))
print(*(owner.index(row) for row in range(n)))
