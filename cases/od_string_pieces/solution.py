class Solution:
    def processChunks(self, s: str, n: int) -> str:
        kept = []
        for start in range(0, len(s), n):
            piece = s[start : start + n]
            last = {letter: i for i, letter in enumerate(piece)}  # 后面的下标覆盖前面的
            for i, letter in enumerate(piece):
                if last[letter] == i:
                    kept.append(letter)
        return "".join(kept)
