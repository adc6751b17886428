class Solution:
    def maxParallelQuota(self, vram: list[int]) -> int:
        stack: list[int] = []  # 下标，对应的显存从栈底到栈顶递增
        best = 0
        for end, size in enumerate(vram + [0]):  # 末尾补 0，让剩下的全部出栈
            while stack and vram[stack[-1]] >= size:
                smallest = stack.pop()
                start = stack[-1] + 1 if stack else 0
                best = max(best, vram[smallest] * (end - start))
            stack.append(end)
        return best
