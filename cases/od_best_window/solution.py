def main() -> None:
    limit = int(input())
    values = list(map(int, input().split()))
    n = len(values)
    prefix = [0]  # prefix[i]：前 i 个数各减去 limit 后的和
    for value in values:
        prefix.append(prefix[-1] + value - limit)
    lowest = prefix[:]  # lowest[i]：prefix[i:] 的最小值
    for i in reversed(range(n)):
        lowest[i] = min(lowest[i], lowest[i + 1])

    # 纪录只增不减：每个起点只问能不能更长
    length = 0
    for first in range(n):
        while first + length < n and lowest[first + length + 1] <= prefix[first]:
            length += 1

    periods = []
    for first in range(n - length + 1):
        if prefix[first + length] <= prefix[first]:
            periods.append(f"{first}-{first + length - 1}")
    print(" ".join(periods) if length > 0 else "NULL")


main()
