#include <bits/stdc++.h>
using namespace std;

vector<int> numbersIn(const string& text) {
    vector<int> numbers;
    int i = 0, n = text.size();
    while (i < n) {
        if (!isdigit(text[i])) {
            i++;
            continue;
        }
        int start = i;
        while (i < n && isdigit(text[i])) i++;
        int sign = start > 0 && text[start - 1] == '-' ? -1 : 1;
        numbers.push_back(sign * stoi(text.substr(start, i - start)));
    }
    return numbers;
}
