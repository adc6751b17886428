import java.util.*;

class UnionFind {
    static int find(int[] parent, int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    static int countGroups(int n, int[][] links) {
        int[] parent = new int[n];
        Arrays.setAll(parent, x -> x);
        int groups = n;
        for (int[] link : links) {
            int a = find(parent, link[0]), b = find(parent, link[1]);
            if (a != b) {
                parent[a] = b;
                groups--;
            }
        }
        return groups;
    }
}
