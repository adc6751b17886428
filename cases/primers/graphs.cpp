#include <bits/stdc++.h>
using namespace std;

vector<long long> cheapestCosts(int n, const vector<vector<int>>& edges) {
    vector<vector<pair<int, int>>> out(n);
    for (const auto& edge : edges) out[edge[0]].push_back({edge[1], edge[2]});
    vector<long long> cost(n, -1);
    using Entry = pair<long long, int>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    heap.push({0, 0});
    while (!heap.empty()) {
        Entry top = heap.top();
        heap.pop();
        if (cost[top.second] >= 0) continue;
        cost[top.second] = top.first;
        for (auto edge : out[top.second]) heap.push({top.first + edge.second, edge.first});
    }
    return cost;
}
