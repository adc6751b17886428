from collections import deque


class Solution:
    def catFishCardGame(self, cardA: list[int], cardB: list[int]) -> int:
        hand, other = deque(cardA), deque(cardB)  # hand 总是当前出牌一方的手牌
        pile: list[int] = []
        for _ in range(10001):
            if not hand:
                if other:
                    return other[0]
                break
            card = hand.popleft()
            # 从牌堆的哪个位置开始收牌；-1 表示不收
            if card == 11 and pile:
                start = 0
            elif card in pile:
                start = pile.index(card)
            else:
                start = -1
            pile.append(card)
            if start >= 0:
                hand.extend(pile[start:])
                del pile[start:]
            else:
                hand, other = other, hand
        return pile[-1] if pile else 0
