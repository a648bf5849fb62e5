from sys import maxsize


def stone_game_ii(nums: list[int]) -> int:
    n = len(nums)
    dp: dict[tuple[int, int], int] = {}

    # @call
    def lead(i: int, m: int) -> int:
        # @hit 2
        if (i, m) in dp:
            return dp[i, m]
        # @fill 10
        best = -maxsize
        gain = 0
        for x in range(1, min(2 * m, n - i) + 1):
            gain += nums[i + x - 1]
            rest = 0
            if i + x < n:
                rest = lead(i + x, max(m, x))
            best = max(best, gain - rest)
        dp[i, m] = best
        return best

    # @result
    return (sum(nums) + lead(0, 1)) // 2
