#include <bits/stdc++.h>
using namespace std;

long long countRuns(const vector<int>& values, int target) {
    unordered_map<long long, int> earlier{{0, 1}};
    long long prefix = 0, runs = 0;
    for (int value : values) {
        prefix += value;
        runs += earlier[prefix - target];
        earlier[prefix]++;
    }
    return runs;
}
