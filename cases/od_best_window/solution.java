import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int limit = in.nextInt();
        List<Integer> values = new ArrayList<>();
        while (in.hasNextInt()) { // 个数没有给出，读到输入结束
            values.add(in.nextInt());
        }
        int n = values.size();
        int[] prefix = new int[n + 1]; // prefix[i]：前 i 个数各减去 limit 后的和
        for (int i = 0; i < n; i++) {
            prefix[i + 1] = prefix[i] + values.get(i) - limit;
        }
        int[] lowest = prefix.clone(); // lowest[i]：prefix 从 i 往后的最小值
        for (int i = n - 1; i >= 0; i--) {
            lowest[i] = Math.min(lowest[i], lowest[i + 1]);
        }

        // 纪录只增不减：每个起点只问能不能更长
        int length = 0;
        for (int first = 0; first < n; first++) {
            while (first + length < n && lowest[first + length + 1] <= prefix[first]) {
                length++;
            }
        }

        List<String> periods = new ArrayList<>();
        for (int first = 0; first + length <= n; first++) {
            if (prefix[first + length] <= prefix[first]) {
                periods.add(first + "-" + (first + length - 1));
            }
        }
        System.out.println(length > 0 ? String.join(" ", periods) : "NULL");
    }
}
