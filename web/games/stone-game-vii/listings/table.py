from itertools import accumulate


def stone_game_vii(nums: list[int]) -> int:
    n = len(nums)
    prefix = [0, *accumulate(nums)]
    dp = [[0] * n for _ in range(n)]
    for i in range(n):
        # @base
        dp[i][i] = 0
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            # @fill 5
            gain = prefix[j + 1] - prefix[i + 1]
            left = gain - dp[i + 1][j]
            gain = prefix[j] - prefix[i]
            right = gain - dp[i][j - 1]
            dp[i][j] = max(left, right)
    # @result
    return dp[0][n - 1]
