#include <bits/stdc++.h>
using namespace std;

long long coveredLength(vector<vector<int>> intervals) {
    sort(intervals.begin(), intervals.end(), [](const vector<int>& a, const vector<int>& b) {
        return a[0] != b[0] ? a[0] < b[0] : a[1] > b[1];
    });
    long long total = 0;
    int reach = 0;
    for (const auto& each : intervals) {
        reach = max(reach, each[0]);
        if (each[1] > reach) {
            total += each[1] - reach;
            reach = each[1];
        }
    }
    return total;
}
