#include <bits/stdc++.h>
using namespace std;

vector<int> step(const vector<int>& lamps) {
    int n = lamps.size();
    vector<int> after(n);
    for (int i = 0; i < n; i++) {
        int left = i > 0 ? lamps[i - 1] : 0;
        int right = i + 1 < n ? lamps[i + 1] : 0;
        after[i] = left != right ? 1 : 0;
    }
    return after;
}

vector<int> play(vector<int> lamps, int rounds) {
    for (int round = 0; round < rounds; round++) {
        vector<int> after = step(lamps);
        if (after == lamps) break;
        lamps = after;
    }
    return lamps;
}
