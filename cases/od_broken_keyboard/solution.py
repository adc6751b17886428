class Solution:
    def countKeys(self, s: str) -> list[list[int]]:
        broken = {"uu": "j", "tt": "b"}
        presses: dict[int, int] = {}
        i = 0
        while i < len(s):
            pair = s[i : i + 2]
            if pair in broken:
                key = broken[pair]
                i += 2  # 两个字符来自同一次按键
            else:
                key = s[i]
                i += 1
            code = int(key, 36)  # 编号恰好是 36 进制的数值
            presses[code] = presses.get(code, 0) + 1
        rows = [[code, count] for code, count in presses.items()]
        rows.sort(key=lambda row: (-row[1], row[0]))
        return rows
