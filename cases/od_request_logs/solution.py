class Solution:
    def mergeLogs(self, paths: list[str], responseTimes: list[int]) -> list[list[int]]:
        rows = []
        start = 0
        while start < len(paths):
            end = start
            while end < len(paths) and paths[end] == paths[start]:
                end += 1
            # 这一段是 [start, end)
            count = end - start
            rows.append([start, count, sum(responseTimes[start:end]) // count])
            start = end
        return rows
