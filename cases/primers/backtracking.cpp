#include <bits/stdc++.h>
using namespace std;

long long extend(const vector<int>& values, int gap, vector<bool>& used, int placed, int last) {
    int n = values.size();
    if (placed == n) return 1;
    long long ways = 0;
    for (int i = 0; i < n; i++) {
        if (used[i] || (placed > 0 && abs(values[i] - last) < gap)) continue;
        used[i] = true;
        ways += extend(values, gap, used, placed + 1, values[i]);
        used[i] = false;
    }
    return ways;
}

long long countOrders(const vector<int>& values, int gap) {
    vector<bool> used(values.size(), false);
    return extend(values, gap, used, 0, 0);
}
