#include <bits/stdc++.h>
using namespace std;

int findRoot(vector<int>& parent, int x) {
    while (parent[x] != x) {
        parent[x] = parent[parent[x]];
        x = parent[x];
    }
    return x;
}

int countGroups(int n, const vector<vector<int>>& links) {
    vector<int> parent(n);
    iota(parent.begin(), parent.end(), 0);
    int groups = n;
    for (const auto& link : links) {
        int a = findRoot(parent, link[0]), b = findRoot(parent, link[1]);
        if (a != b) {
            parent[a] = b;
            groups--;
        }
    }
    return groups;
}
