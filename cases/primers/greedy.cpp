#include <bits/stdc++.h>
using namespace std;

int roomsNeeded(vector<vector<int>> meetings) {
    sort(meetings.begin(), meetings.end());
    priority_queue<int, vector<int>, greater<int>> ends;
    int most = 0;
    for (const auto& meeting : meetings) {
        while (!ends.empty() && ends.top() <= meeting[0]) ends.pop();
        ends.push(meeting[1]);
        most = max(most, (int)ends.size());
    }
    return most;
}
