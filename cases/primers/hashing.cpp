#include <bits/stdc++.h>
using namespace std;

long long countPairs(const vector<int>& values, int target) {
    unordered_map<long long, int> seen;
    long long pairs = 0;
    for (long long value : values) {
        auto partner = seen.find(target - value);
        if (partner != seen.end()) pairs += partner->second;
        seen[value]++;
    }
    return pairs;
}
