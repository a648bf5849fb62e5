from sys import maxsize


def stone_game_iii(nums: list[int]) -> str:
    n = len(nums)
    dp = [0] * (n + 1)
    # @base
    dp[n] = 0
    for i in reversed(range(n)):
        # @fill 6
        best = -maxsize
        gain = 0
        for x in range(1, min(3, n - i) + 1):
            gain += nums[i + x - 1]
            best = max(best, gain - dp[i + x])
        dp[i] = best
    # @result 4
    difference = dp[0]
    if difference == 0:
        return "Tie"
    return "Alice" if difference > 0 else "Bob"
