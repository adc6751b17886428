class Solution:
    def monitor(self, ops: list[str], vals: list[int]) -> list[int]:
        earlier: dict[int, int] = {}  # 之前的每个前缀和出现了几次，不含当前的总和
        total = 0
        counts = []
        for op, value in zip(ops, vals):
            if op == "add":
                earlier[total] = earlier.get(total, 0) + 1
                total += value
            else:
                counts.append(earlier.get(total - value, 0))
        return counts
