class Solution:
    def getTopThree(self, teamNum: int, matches: list[list[str]]) -> list[str]:
        if not 3 <= teamNum <= 15 or len(matches) != teamNum * (teamNum - 1) // 2:
            return []
        met = set()
        table: dict[str, tuple[int, int]] = {}  # 队名 -> (积分, 净胜球)
        for a, a_score, b_score, b in matches:
            x, y = int(a_score), int(b_score)
            pair = (min(a, b), max(a, b))  # 谁写在前面都是同一对
            if a == b or pair in met or x < 0 or y < 0:
                return []
            met.add(pair)
            for team, lead in (a, x - y), (b, y - x):
                points, difference = table.get(team, (0, 0))
                if lead > 0:
                    points += 3
                elif lead == 0:
                    points += 1
                table[team] = (points, difference + lead)
        if len(table) != teamNum:
            return []
        ranking = sorted(table, key=lambda team: table[team], reverse=True)
        for better, worse in zip(ranking, ranking[1:]):
            if table[better] == table[worse]:
                return []
        return ranking[:3]
