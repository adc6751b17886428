#include <bits/stdc++.h>
using namespace std;

vector<int> nextSmaller(const vector<int>& values) {
    int n = values.size();
    vector<int> answer(n, n), waiting;
    for (int i = 0; i < n; i++) {
        while (!waiting.empty() && values[waiting.back()] > values[i]) {
            answer[waiting.back()] = i;
            waiting.pop_back();
        }
        waiting.push_back(i);
    }
    return answer;
}
