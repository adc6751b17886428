import java.util.*;

public class Solution {
    public int minJumps(String treeLevelOrder, String frm, String to) {
        String[] items = treeLevelOrder.split(",");
        Map<String, Integer> number = new HashMap<>(); // 节点按出现的顺序编号，null 不占编号
        int[] parent = new int[items.length];
        int[] depth = new int[items.length];
        number.put(items[0], 0);
        for (int i = 1; i < items.length; i++) {
            if (!items[i].equals("null")) {
                int node = number.size();
                number.put(items[i], node);
                parent[node] = (i - 1) / 2; // 这是父节点的编号，不是它在 items 里的下标
                depth[node] = depth[parent[node]] + 1;
            }
        }
        if (!number.containsKey(frm) || !number.containsKey(to)) {
            return -1;
        }
        int a = number.get(frm), b = number.get(to);
        int hops = 0;
        while (a != b) {
            if (depth[a] > depth[b]) {
                a = parent[a];
            } else {
                b = parent[b];
            }
            hops++;
        }
        return hops;
    }
}
