import heapq
import sys

(_, _, seconds, count), *moles = [list(map(int, line.split())) for line in sys.stdin]
coming = sorted(((mole[2], index) for index, mole in enumerate(moles)), reverse=True)
up, hits, second = [], [], 0
while up or coming:
    if not up:
        second = max(second, coming[-1][0])
    if second >= seconds:
        break
    while coming and coming[-1][0] <= second:
        index = coming.pop()[1]
        start, duration, score = moles[index][2:]
        heapq.heappush(up, (start + duration, -score, index))
    end, _, index = heapq.heappop(up)
    if second < end:
        hits.append((second, index))
        second += 1
print(sum(moles[index][4] for _, index in hits), len(hits), count - len(hits))
print("\n".join(f"{second} {index}" for second, index in hits))
