#include <bits/stdc++.h>
using namespace std;

vector<int> subtreeSizes(const vector<int>& parent) {
    int n = parent.size();
    vector<vector<int>> children(n);
    for (int node = 1; node < n; node++) children[parent[node]].push_back(node);
    vector<int> order{0};
    for (int i = 0; i < n; i++) {
        for (int child : children[order[i]]) order.push_back(child);
    }
    vector<int> size(n, 1);
    for (int i = n - 1; i >= 0; i--) {
        for (int child : children[order[i]]) size[order[i]] += size[child];
    }
    return size;
}
