// match_duel as a candidate would write it: a flood fill of both boards in every round.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int rows, cols;
    static Random random;

    static class Board {
        final char[][] cells = new char[rows][];
        boolean[][] grouped;
        int found;
        long cleared;

        Board(BufferedReader in) throws IOException {
            for (int row = 0; row < rows; row++) cells[row] = in.readLine().replace(" ", "").toCharArray();
        }

        int findGroups() {
            boolean[][] seen = new boolean[rows][cols];
            int[] queue = new int[rows * cols];
            grouped = new boolean[rows][cols];
            found = 0;
            for (int first = 0; first < rows * cols; first++) {
                char colour = cells[first / cols][first % cols];
                if (seen[first / cols][first % cols] || colour == '0' || colour == '#') continue;
                seen[first / cols][first % cols] = true;
                queue[0] = first;
                int size = 1;
                for (int head = 0; head < size; head++) {
                    for (int[] step : STEPS) {
                        int row = queue[head] / cols + step[0], col = queue[head] % cols + step[1];
                        if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
                        if (seen[row][col] || cells[row][col] != colour) continue;
                        seen[row][col] = true;
                        queue[size++] = row * cols + col;
                    }
                }
                if (size < 3) continue;
                for (int i = 0; i < size; i++) grouped[queue[i] / cols][queue[i] % cols] = true;
                found += size;
            }
            return found;
        }

        void play(Board other) {
            cleared += found;
            for (int col = 0; col < cols; col++) {
                int free = rows - 1;
                for (int row = rows - 1; row >= 0; row--) {
                    if (grouped[row][col]) continue;
                    if (other.grouped[row][col]) cells[row][col] = '#';
                    if (found > 0 && cells[row][col] != '0') cells[free--][col] = cells[row][col];
                }
                while (found > 0 && free >= 0) cells[free--][col] = (char) ('1' + random.nextInt(5));
            }
        }

        String report() {
            StringBuilder text = new StringBuilder();
            for (char[] row : cells) {
                for (int col = 0; col < cols; col++) text.append(row[col]).append(col == cols - 1 ? '\n' : ' ');
            }
            return cleared + " " + text.chars().filter(cell -> cell == '#').count() + "\n" + text;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] head = in.readLine().split(" ");
        rows = Integer.parseInt(head[0]);
        cols = Integer.parseInt(head[1]);
        random = new Random(Long.parseLong(head[2]));
        int limit = Integer.parseInt(head[3]), rounds = 0;
        Board a = new Board(in), b = new Board(in);
        for (; a.findGroups() + b.findGroups() > 0 && rounds < limit; rounds++) {
            a.play(b);
            b.play(a);
        }
        System.out.print(rounds + (a.found + b.found == 0 ? " stable\n" : " running\n") + a.report() + b.report());
    }
}
