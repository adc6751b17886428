#include <bits/stdc++.h>
using namespace std;

bool isEnough(const vector<int>& jobs, int hours, long long speed) {
    long long needed = 0;
    for (int job : jobs) needed += (job + speed - 1) / speed;
    return needed <= hours;
}

int slowestSpeed(const vector<int>& jobs, int hours) {
    int low = 1, high = *max_element(jobs.begin(), jobs.end());
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (isEnough(jobs, hours, middle)) high = middle;
        else low = middle + 1;
    }
    return low;
}
