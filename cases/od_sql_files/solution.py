import re


class Solution:
    def splitSQLToFiles(self, splitLine: int, sqlText: list[str]) -> int:
        if not 1 <= splitLine <= 10000:
            return 0
        parent = list(range(len(sqlText)))

        def find(x: int) -> int:
            while parent[x] != x:
                parent[x] = parent[parent[x]]  # 路径压缩
                x = parent[x]
            return x

        first_line: dict[str, int] = {}  # 标签 -> 它第一次出现的行
        for line, text in enumerate(sqlText):
            for tag in re.findall(r"\[T\d+\]", text):
                a, b = find(first_line.setdefault(tag, line)), find(line)
                parent[max(a, b)] = min(a, b)  # 根总是组里的第一行
        sizes = [0] * len(sqlText)
        for line in range(len(sqlText)):
            sizes[find(line)] += 1
        files = room = 0  # room 是最新的文件还能放几行，可能是负数
        for size in sizes:
            if size == 0:
                continue
            if size > room:
                files += 1
                room = splitLine
            room -= size
        return files
