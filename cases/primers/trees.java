import java.util.*;

class Trees {
    static int[] subtreeSizes(int[] parent) {
        int n = parent.length;
        List<List<Integer>> children = new ArrayList<>();
        for (int node = 0; node < n; node++) children.add(new ArrayList<>());
        for (int node = 1; node < n; node++) children.get(parent[node]).add(node);
        List<Integer> order = new ArrayList<>(Arrays.asList(0));
        for (int i = 0; i < n; i++) order.addAll(children.get(order.get(i)));
        int[] size = new int[n];
        for (int i = n - 1; i >= 0; i--) {
            int node = order.get(i);
            size[node] = 1;
            for (int child : children.get(node)) size[node] += size[child];
        }
        return size;
    }
}
