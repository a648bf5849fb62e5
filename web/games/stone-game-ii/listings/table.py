from sys import maxsize


def stone_game_ii(nums: list[int]) -> int:
    n = len(nums)
    dp = [[0] * (n + 1) for _ in range(n)]
    for i in reversed(range(n)):
        for m in range(1, n + 1):
            # @fill 9
            best = -maxsize
            gain = 0
            for x in range(1, min(2 * m, n - i) + 1):
                gain += nums[i + x - 1]
                rest = 0
                if i + x < n:
                    rest = dp[i + x][max(m, x)]
                best = max(best, gain - rest)
            dp[i][m] = best
    # @result
    return (sum(nums) + dp[0][1]) // 2
