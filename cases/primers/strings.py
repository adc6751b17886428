from __future__ import annotations


def numbers_in(text: str) -> list[int]:
    numbers = []
    i = 0
    while i < len(text):
        if not "0" <= text[i] <= "9":
            i += 1
            continue
        start = i
        while i < len(text) and "0" <= text[i] <= "9":
            i += 1
        sign = -1 if start > 0 and text[start - 1] == "-" else 1
        numbers.append(sign * int(text[start:i]))
    return numbers
