#include <bits/stdc++.h>
using namespace std;

long long bestLoad(const vector<vector<int>>& items, int capacity) {
    vector<long long> best(capacity + 1, 0);
    for (const auto& item : items) {
        int weight = item[0], value = item[1];
        for (int room = capacity; room >= weight; room--) {
            best[room] = max(best[room], best[room - weight] + value);
        }
    }
    return best[capacity];
}
