import java.util.*;

class Graphs {
    static long[] cheapestCosts(int n, int[][] edges) {
        List<List<int[]>> out = new ArrayList<>();
        for (int node = 0; node < n; node++) out.add(new ArrayList<>());
        for (int[] edge : edges) out.get(edge[0]).add(edge);
        long[] cost = new long[n];
        Arrays.fill(cost, -1);
        PriorityQueue<long[]> heap = new PriorityQueue<>((a, b) -> Long.compare(a[0], b[0]));
        heap.add(new long[] {0, 0});
        while (!heap.isEmpty()) {
            long[] top = heap.poll();
            int node = (int) top[1];
            if (cost[node] >= 0) continue;
            cost[node] = top[0];
            for (int[] edge : out.get(node)) heap.add(new long[] {top[0] + edge[2], edge[1]});
        }
        return cost;
    }
}
