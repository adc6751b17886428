#include <bits/stdc++.h>
using namespace std;

int fewestSteps(const vector<vector<int>>& grid) {
    int rows = grid.size(), cols = grid[0].size();
    int moves[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    vector<vector<int>> steps(rows, vector<int>(cols, -1));
    steps[0][0] = 0;
    deque<pair<int, int>> queue{{0, 0}};
    for (; !queue.empty(); queue.pop_front()) {
        int row = queue.front().first, col = queue.front().second;
        for (auto& move : moves) {
            int r = row + move[0], c = col + move[1];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 0 || steps[r][c] >= 0) continue;
            steps[r][c] = steps[row][col] + 1;
            queue.push_back({r, c});
        }
    }
    return steps[rows - 1][cols - 1];
}
