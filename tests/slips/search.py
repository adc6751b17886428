"""The search behind `cargo slips`. Standard input and output lead to slips.rs; the report goes to stderr."""

import gc
import resource
import sys
import time
from collections import Counter
from functools import cached_property
from pathlib import Path

import edits
import running

# Work is counted in the lines that the model answer runs, so that every machine tries the same inputs.
LINES_TO_START = 50
POOL_INPUTS, POOL_LINES = 6000, 4_000_000
LINES_FOR_A_SLIP = 1_000_000
# A judged case that takes longer is left for the slips that are known to be wrong.
QUICK_SECONDS = 0.02
JUDGE_SECONDS = 4
MEMORY = 1 << 30
HOLES = Path("target/slips")


def tell(*texts):
    sys.__stdout__.buffer.write(("".join(text.replace("\n", "\r") + "\0" for text in texts) + "\n").encode())
    sys.__stdout__.buffer.flush()


def hear():
    return sys.__stdin__.buffer.readline().decode().replace("\r", "\n").split("\0")[:-1]


def ask(*request):
    tell("ask", *request)
    return hear()


def report(text):
    print(text, file=sys.stderr)


class Case:
    def __init__(self, form, text, answer):
        self.text, self.answer = text, answer
        self.input, self.expected = form.prepare(text, answer)
        self.seconds, self.kills = JUDGE_SECONDS, 0
        # Its number among the generated inputs, and the lines that the model answer runs on it.
        self.number, self.lines, self.work = None, None, 0


class Search:
    def __init__(self, source):
        signature, has_checker = ask("facts")
        self.form = running.Function(signature) if signature else running.Program()
        self.has_checker = has_checker == "true"
        self.model = compile(source, "<answer>", "exec")
        self.quick, self.slow = [], []
        for case in self.cases("judged"):
            is_quick = running.output(self.form, self.model, case.input, QUICK_SECONDS) is not running.OutOfTime
            (self.quick if is_quick else self.slow).append(self.measured(case) if is_quick else case)

    def cases(self, *request):
        texts = ask(*request)
        return [Case(self.form, text, answer) for text, answer in zip(texts[::2], texts[1::2])]

    def measured(self, case):
        """Runs the model answer on a case, and so learns what a slip needs to show there."""
        start = time.process_time()
        fails, case.lines, lines = running.traced(lambda: self.fails(self.model, case, 60))
        if fails:
            sys.exit(f"the model answer itself fails on:\n{case.text}")
        case.work = LINES_TO_START + lines + len(case.text) // 4
        case.seconds = 0.02 + 5 * (time.process_time() - start)
        return case

    def fails(self, code, case, seconds):
        output = running.output(self.form, code, case.input, seconds)
        self.timed_out = output is running.OutOfTime
        if self.has_checker and output != case.expected and isinstance(output, str):
            return ask("check", case.text, case.answer, output) != ["true"]
        return output != case.expected

    def is_caught(self, slip, cases):
        """Tries the cases that have caught the most for their cost first."""
        cases.sort(key=lambda case: (case.work or len(case.text)) / (1 + case.kills))
        for case in cases:
            is_reached = case.lines is None or not case.lines.isdisjoint(slip.lines)
            if is_reached and self.fails(slip.code, case, case.seconds):
                case.kills += 1
                return True
        return False

    @cached_property
    def large(self):
        return self.slow + self.cases("large")

    @cached_property
    def pool(self):
        """Distinct generated inputs, tiny and small, with half of the work for each size."""
        pool = {}
        for size in (0, 1):
            work = 0
            for first in range(size, POOL_INPUTS, 60):
                numbers = range(first, first + 60, 2)
                for number, case in zip(numbers, self.cases("generate", *map(str, numbers))):
                    if case.text not in pool and work < POOL_LINES / 2:
                        case.number, pool[case.text] = number, self.measured(case)
                        work += case.work
                if work >= POOL_LINES / 2:
                    break
        gc.freeze()  # Or collecting among all these would count against some slip's time.
        return sorted(pool.values(), key=lambda case: case.number)

    def exposure(self, slip):
        """The first generated input on which the slip fails, of those that reach it."""
        work = 0
        for case in self.pool:
            if work < LINES_FOR_A_SLIP and not case.lines.isdisjoint(slip.lines):
                work += case.work
                if self.fails(slip.code, case, case.seconds):
                    if not self.timed_out or self.fails(slip.code, case, JUDGE_SECONDS):
                        return case
                    return None  # It is slow, and perhaps no more than that.
        return None

    def shrunk(self, slip, found):
        tell("ask", "shrink", str(found.number))
        while True:
            step, text, answer = hear()
            case = Case(self.form, text, answer)
            if step == "shrunk":
                return case if self.fails(slip.code, case, JUDGE_SECONDS) else found
            tell("fails" if self.fails(slip.code, case, found.seconds) else "passes")


def find_holes(name):
    """Reports each hole of a problem, and gives its counts."""
    stand_in = Path(__file__).parent / "stand_ins" / f"{name}.py"
    source = (stand_in if stand_in.exists() else Path("cases", name, "solution.py")).read_text("utf-8")
    search, counts, holes = Search(source), Counter(), {}
    for slip in edits.slips(source):
        counts["slips"] += 1
        if search.is_caught(slip, search.quick):
            counts["caught"] += 1
        elif (found := search.exposure(slip)) is None:
            counts["not exposed"] += 1
        elif not stand_in.exists() and search.is_caught(slip, search.large):
            counts["caught"] += 1
        else:
            counts["missed"] += 1
            known = next((case for case in holes if search.fails(slip.code, case, found.seconds)), None)
            holes.setdefault(known or search.shrunk(slip, found), []).append(slip.text)
    for number, (case, missed) in enumerate(holes.items(), 1):
        path = HOLES / f"{name}.{number}.in"
        path.write_text(case.text)
        report(f"\n{name}: full marks for\n  " + "\n  ".join(missed))
        report(f"which fails on {path}:\n{case.text[:600].rstrip()}\nThe answer is:\n{case.answer[:300].rstrip()}\n")
    return counts


def summary(counts, start):
    figures = ", ".join(f"{counts[what]} {what}" for what in ("slips", "caught", "not exposed", "missed"))
    return f"{figures}; {time.process_time() - start:.1f} s of CPU"


def main():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    HOLES.mkdir(parents=True, exist_ok=True)
    total = Counter()
    for name in sys.argv[1:]:
        start = time.process_time()
        for old in HOLES.glob(f"{name}.*.in"):
            old.unlink()
        counts = find_holes(name)
        report(f"{name}: {summary(counts, start)}")
        total += counts
        tell("done")
    report(f"In all: {summary(total, 0)}")
    sys.exit(1 if total["missed"] else 0)


main()
