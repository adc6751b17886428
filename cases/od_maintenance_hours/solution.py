class Solution:
    def findMaintenanceWindow(self, n: int, w: int, scores: list[int]) -> list[int]:
        best_start, best_total = -1, 0
        total = zeros = 0
        for end in range(n):
            total += scores[end]
            zeros += scores[end] == 0
            start = end - w + 1
            if start < 0:
                continue  # 窗口还没满
            if zeros == 0 and (best_start == -1 or total < best_total):
                best_start, best_total = start, total
            total -= scores[start]
            zeros -= scores[start] == 0
        return [best_start, best_total]
