import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

public class Main {
    // 数据量大，StreamTokenizer 比 Scanner 快得多
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[][] changes = new int[2 * n][]; // {时刻, 占用量的变化}
        for (int i = 0; i < n; i++) {
            int start = nextInt(), end = nextInt(), servers = nextInt();
            changes[2 * i] = new int[] {start, servers};
            changes[2 * i + 1] = new int[] {end, -servers}; // 左闭右开，在 end 当时就释放
        }
        // 同一时刻负数在前：先释放，再占用
        Arrays.sort(changes, (a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
        int held = 0, peak = 0;
        for (int[] change : changes) {
            held += change[1];
            peak = Math.max(peak, held);
        }
        System.out.println(peak);
    }
}
