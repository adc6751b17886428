import java.util.*;

class Grids {
    static int fewestSteps(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] steps = new int[rows][cols], moves = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (int[] row : steps) Arrays.fill(row, -1);
        steps[0][0] = 0;
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] move : moves) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 0 || steps[r][c] >= 0) continue;
                steps[r][c] = steps[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return steps[rows - 1][cols - 1];
    }
}
