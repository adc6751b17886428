// The checker of contest_assignment for Hydro, by testlib's convention: the arguments are the input, the
// contestant's output and the answer, and the verdict opens the line on stderr.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

static int reject(const std::string &why) {
    std::cerr << "wrong answer " << why << "\n";
    return 1;
}

int main(int, char **arguments) {
    std::ifstream input(arguments[1]), output(arguments[2]), answer(arguments[3]);
    long long size, best, claimed, sum = 0;
    input >> size;
    answer >> best;
    if (!(output >> claimed) || claimed != best) return reject("line 1 is not the smallest sum");

    std::vector<bool> taken(size);
    std::vector<long long> costs(size);
    for (long long row = 0; row < size; row++) {
        for (long long &cost : costs) input >> cost;
        long long column;
        if (!(output >> column) || column < 0 || column >= size) return reject("a row has no valid column");
        if (taken[column]) return reject("a column is chosen twice");
        taken[column] = true;
        sum += costs[column];
    }
    std::string extra;
    if (output >> extra) return reject("the output goes on after the columns");
    if (sum != best) return reject("the columns do not cost the smallest sum");
    std::cerr << "ok the sum is the smallest\n";
    return 0;
}
