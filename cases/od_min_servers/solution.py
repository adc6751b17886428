import sys


def main() -> None:
    n = int(sys.stdin.readline())
    changes = []  # (时刻, 占用量的变化)
    for _ in range(n):
        start, end, servers = map(int, sys.stdin.readline().split())
        changes.append((start, servers))
        changes.append((end, -servers))  # 左闭右开，在 end 当时就释放
    changes.sort()  # 同一时刻负数在前：先释放，再占用
    held = peak = 0
    for _, change in changes:
        held += change
        peak = max(peak, held)
    print(peak)


main()
