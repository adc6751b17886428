"""What the mole attempts share. A mole is a tuple (row, col, start, end, score), and a hit is (second, id)."""

import sys
from heapq import heappop, heappush

TRAP = sys.argv[1] if len(sys.argv) > 1 else ""


def read_numbers():
    return [int(field) for field in sys.stdin.readline().split()]


def new_mole(row, col, start, duration, score, seconds):
    end = start + duration + (TRAP == "up_at_end")
    return row, col, start, min(end, seconds) if TRAP == "end_cut_down" else end, score


def read_moles(count, seconds):
    return [new_mole(*read_numbers(), seconds) for _ in range(count)]


def total(moles, hits):
    score = sum(moles[index][4] for _, index in hits)
    return (score + 2**31) % 2**32 - 2**31 if TRAP == "overflow" else score


def print_play(moles, hits):
    print(total(moles, hits), len(hits), len(moles) - len(hits))
    sys.stdout.write("".join(f"{second} {index}\n" for second, index in hits))


def most_urgent_first(moles, ids, seconds, players=1):
    waiting = sorted(ids, key=lambda index: moles[index][2], reverse=True)
    up, hits, now = [], [], 0
    while waiting or up:
        if not up and TRAP != "every_second":
            now = max(now, moles[waiting[-1]][2])
        if now >= seconds:
            break
        while waiting and moles[waiting[-1]][2] <= now:
            index = waiting.pop()
            heappush(up, (moles[index][3], -moles[index][4], index))
        hammers = players
        while up and hammers:
            end, _, index = heappop(up)
            if end > now:
                hits.append((now, index))
                hammers -= 1
        now += 1
    return hits


def best_play(moles, seconds, players=1):
    kept = []
    for index in sorted(range(len(moles)), key=lambda index: -moles[index][4]):
        if len(most_urgent_first(moles, kept + [index], seconds, players)) > len(kept):
            kept.append(index)
    return most_urgent_first(moles, kept, seconds, players)


def soonest_first(moles, seconds, cost):
    left, hits = dict(enumerate(moles)), []
    here_row = here_col = now = 0
    while True:
        choices = []
        for index, (row, col, start, end, score) in left.items():
            second = max(start, now + cost * (abs(row - here_row) + abs(col - here_col)))
            if second < end and (second < seconds or TRAP == "hit_after_game"):
                choices.append((second, -score, end, index))
        if not choices:
            return hits
        second, _, _, index = min(choices)
        hits.append((second, index))
        here_row, here_col = left.pop(index)[:2]
        now = second if TRAP == "hit_takes_no_time" else second + 1
