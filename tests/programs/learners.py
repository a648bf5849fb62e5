"""Solutions as learners write them. Each is named after its bug. Reads a row from each line."""

import sys


def by_length(nums, cell, diagonal=lambda number: number):
    n = len(nums)
    dp = [[0] * n for _ in range(n)]
    for i in range(n):
        dp[i][i] = diagonal(nums[i])
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            dp[i][i + length - 1] = cell(dp, i, i + length - 1)
    return dp


def memo_without_diagonal(a):
    memo = [[None] * len(a) for _ in a]

    def lead(i, j):
        if i == j:
            return a[i]
        if memo[i][j] is None:
            memo[i][j] = max(a[i] - lead(i + 1, j), a[j] - lead(i, j - 1))
        return memo[i][j]

    memo[0][-1] = lead(0, len(a) - 1)
    return memo


def two_moves_ahead(a):
    memo = {}

    def total(i, j):
        if i > j:
            return 0
        if (i, j) not in memo:
            memo[i, j] = max(
                a[i] + min(total(i + 2, j), total(i + 1, j - 1)),
                a[j] + min(total(i + 1, j - 1), total(i, j - 2)),
            )
        return memo[i, j]

    total(0, len(a) - 1)
    return memo


def minimax(a):
    memo = [[-1] * (len(a) + 3) for _ in range(len(a) + 3)]

    def value(i, j, sign):
        if i > j:
            return 0
        left = sign * a[i - 1] + value(i + 1, j, -sign)
        right = sign * a[j - 1] + value(i, j - 1, -sign)
        memo[i][j] = max(left, right) if sign > 0 else min(left, right)
        return memo[i][j]

    value(1, len(a), 1)
    return memo


def pairs(a):
    n = len(a)
    dp = [[(0, 0)] * (n + 1) for _ in range(n + 1)]
    for i in reversed(range(n)):
        for j in range(i + 1, n + 1):
            left, right = dp[i + 1][j], dp[i][j - 1]
            dp[i][j] = max((a[i] + left[1], left[0]), (a[j - 1] + right[1], right[0]))
    return dp


def tables(a):
    def best(dp, i, j):
        return max(a[i] - dp[i + 1][j], a[j] - dp[i][j - 1])

    def larger_end(dp, i, j):
        return a[i] - dp[i + 1][j] if a[i] >= a[j] else a[j] - dp[i][j - 1]

    def total(dp, i, j):
        return sum(a[i : j + 1]) - min(dp[i + 1][j], dp[i][j - 1])

    yield "right", by_length(a, best)
    yield "right", by_length(a, total)
    yield "right", memo_without_diagonal(a)
    yield "right", two_moves_ahead(a)
    yield "right", minimax(a)
    yield "right", pairs(a)
    yield "sign", by_length(a, lambda dp, i, j: max(a[i] + dp[i + 1][j], a[j] + dp[i][j - 1]))
    yield "sign", by_length(a, lambda dp, i, j: max(dp[i + 1][j] - a[i], dp[i][j - 1] - a[j]))
    yield "base-case", by_length(a, best, lambda number: 0)
    yield "base-case", by_length(a, best, lambda number: -number)
    yield "swapped", by_length(a, lambda dp, i, j: max(a[i] - dp[i][j - 1], a[j] - dp[i + 1][j]))
    yield "min", by_length(a, lambda dp, i, j: min(a[i] - dp[i + 1][j], a[j] - dp[i][j - 1]))
    yield "floor", by_length(a, lambda dp, i, j: max(0, best(dp, i, j)))
    yield "greedy", by_length(a, larger_end)

    for start in 0, -1, float("-inf"):
        dp = [[start] * len(a) for _ in a]
        for i in range(len(a)):
            dp[i][i] = a[i]
            for j in range(i + 1, len(a)):
                dp[i][j] = best(dp, i, j)
        yield "order", dp


for line in sys.stdin:
    for bug, table in tables([int(word) for word in line.split()]):
        print("#", bug)
        print(table)
