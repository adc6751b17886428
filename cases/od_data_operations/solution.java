import java.util.*;

public class Solution {
    public int[] processDataArray(int[] data, int[][] operations) {
        Comparator<Integer> order = (a, b) -> {
            int byWeight = Integer.bitCount(a) - Integer.bitCount(b);
            return byWeight != 0 ? byWeight : Integer.compare(a, b); // 数值直接相减会溢出
        };
        List<Integer> items = new ArrayList<>();
        for (int x : data) {
            items.add(x);
        }
        items.sort(order);
        for (int[] operation : operations) {
            int i = operation[0], j = operation[1];
            int merged = items.get(i) | items.get(j);
            items.remove(Math.max(i, j)); // 先删靠后的，靠前的下标才不会变
            if (i != j) {
                items.remove(Math.min(i, j));
            }
            items.add(merged);
            items.sort(order);
        }
        return items.stream().mapToInt(Integer::intValue).toArray();
    }
}
