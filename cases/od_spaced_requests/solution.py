class Solution:
    def countValidPlans(self, timestamps: list[int], minInterval: int) -> int:
        times = sorted(timestamps)
        count = 0
        for mask in range(1 << len(times)):  # 第 i 位是 1，表示选了 times[i]
            taken = [time for i, time in enumerate(times) if mask >> i & 1]
            if all(b - a >= minInterval for a, b in zip(taken, taken[1:])):
                count += 1
        return count
