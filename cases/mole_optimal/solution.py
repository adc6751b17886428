from bisect import insort
from heapq import heappop, heappush
from typing import Tuple

Mole = Tuple[int, int, int]  # (出现时刻, 结束时刻, 名次)，名次按分数从高到低、编号从小到大


def play(moles: list[Mole], seconds: int, players: int) -> list[tuple[int, int]]:
    """最早结束的先打，一有地鼠来不及就停。moles 已按出现时刻排序；返回各次的 (第几秒, 名次)。"""
    heap: list[tuple[int, int]] = []
    hits: list[tuple[int, int]] = []
    swing = 0  # 把每秒的 players 次敲打排成一列，swing // players 就是第几秒
    for start, new_end, new_rank in [*moles, (seconds, 0, 0)]:  # 末尾的哨兵让游戏打到结束
        while heap and swing < start * players:
            end, rank = heappop(heap)
            if swing // players >= end:
                return hits
            hits.append((swing // players, rank))
            swing += 1
        swing = start * players
        heappush(heap, (new_end, new_rank))
    return hits


def main() -> None:
    _, _, seconds, n, players = map(int, input().split())
    moles = [list(map(int, input().split())) for _ in range(n)]
    order = sorted(range(n), key=lambda i: (-moles[i][4], i))

    kept: list[Mole] = []
    for rank, i in enumerate(order):
        mole = (moles[i][2], moles[i][2] + moles[i][3], rank)
        insort(kept, mole)
        if len(play(kept, seconds, players)) < len(kept):  # 加上它就打不完了
            kept.remove(mole)

    hits = play(kept, seconds, players)
    print(sum(moles[order[rank]][4] for _, rank in hits), len(hits), n - len(hits))
    for second, rank in hits:
        print(second, order[rank])


main()
