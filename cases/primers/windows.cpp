#include <bits/stdc++.h>
using namespace std;

int longestWithin(const vector<int>& values, int limit) {
    int best = 0, left = 0;
    long long total = 0;
    for (int right = 0; right < (int)values.size(); right++) {
        total += values[right];
        while (total > limit) total -= values[left++];
        best = max(best, right - left + 1);
    }
    return best;
}
