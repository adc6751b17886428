from collections import Counter
from functools import lru_cache


class Solution:
    def countValidPatterns(self, L: str) -> int:
        # left：每种字母还剩几块；last：上一块是第几种字母
        @lru_cache(None)
        def count(left: tuple[int, ...], last: int) -> int:
            if sum(left) == 0:
                return 1
            ways = 0
            for kind, tiles in enumerate(left):  # 按字母选，不会数重
                if tiles > 0 and kind != last:
                    ways += count(left[:kind] + (tiles - 1,) + left[kind + 1 :], kind)
            return ways

        return count(tuple(Counter(L).values()), -1)
