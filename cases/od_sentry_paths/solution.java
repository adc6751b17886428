import java.util.ArrayDeque;
import java.util.Queue;

public class Solution {
    public int[] countShortestPaths(int n, int[][] guards) {
        boolean[][] watched = new boolean[n][n];
        for (int[] guard : guards) {
            for (int x = Math.max(guard[0] - 1, 0); x <= Math.min(guard[0] + 1, n - 1); x++) {
                for (int y = Math.max(guard[1] - 1, 0); y <= Math.min(guard[1] + 1, n - 1); y++) {
                    watched[x][y] = true;
                }
            }
        }
        int middle = n / 2;
        if (watched[0][middle]) {
            return new int[] {0, 0};
        }
        int[][] length = new int[n][n]; // 到这个格子的最短路径有几个格子；0 表示还没到达
        int[][] ways = new int[n][n]; // 这样的路径有几条；只有与答案无关的格子可能溢出
        length[0][middle] = 1;
        ways[0][middle] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, middle});
        int[][] steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int next = length[cell[0]][cell[1]] + 1;
            for (int[] step : steps) {
                int x = cell[0] + step[0], y = cell[1] + step[1];
                if (x < 0 || x >= n || y < 0 || y >= n || watched[x][y]) {
                    continue;
                }
                if (length[x][y] == 0) { // 第一次到达才入队
                    length[x][y] = next;
                    queue.add(new int[] {x, y});
                }
                if (length[x][y] == next) {
                    ways[x][y] += ways[cell[0]][cell[1]];
                }
            }
        }
        return new int[] {ways[n - 1][middle], length[n - 1][middle]};
    }
}
