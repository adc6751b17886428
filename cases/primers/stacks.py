from __future__ import annotations


def next_smaller(values: list[int]) -> list[int]:
    answer = [len(values)] * len(values)
    waiting: list[int] = []
    for i, value in enumerate(values):
        while waiting and values[waiting[-1]] > value:
            answer[waiting.pop()] = i
        waiting.append(i)
    return answer
