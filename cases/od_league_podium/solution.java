import java.util.*;

public class Solution {
    public String[] getTopThree(int teamNum, String[][] matches) {
        String[] invalid = {};
        if (teamNum < 3 || teamNum > 15 || matches.length != teamNum * (teamNum - 1) / 2) {
            return invalid;
        }
        Set<String> met = new HashSet<>();
        Map<String, int[]> table = new HashMap<>(); // 队名 -> {积分, 净胜球}
        for (String[] match : matches) {
            String a = match[0], b = match[3];
            int x = Integer.parseInt(match[1]), y = Integer.parseInt(match[2]);
            String pair = a.compareTo(b) < 0 ? a + "," + b : b + "," + a; // 谁写在前面都是同一对
            if (a.equals(b) || x < 0 || y < 0 || !met.add(pair)) {
                return invalid;
            }
            addResult(table, a, x - y);
            addResult(table, b, y - x);
        }
        if (table.size() != teamNum) {
            return invalid;
        }
        String[] ranking = table.keySet().toArray(new String[0]);
        Arrays.sort(ranking, (a, b) -> {
            int[] p = table.get(a), q = table.get(b);
            return p[0] != q[0] ? q[0] - p[0] : q[1] - p[1];
        });
        for (int i = 1; i < teamNum; i++) {
            if (Arrays.equals(table.get(ranking[i - 1]), table.get(ranking[i]))) {
                return invalid;
            }
        }
        return Arrays.copyOf(ranking, 3);
    }

    private void addResult(Map<String, int[]> table, String team, int lead) {
        int[] totals = table.computeIfAbsent(team, name -> new int[2]);
        totals[0] += lead > 0 ? 3 : lead == 0 ? 1 : 0;
        totals[1] += lead;
    }
}
