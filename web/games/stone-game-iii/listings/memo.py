from sys import maxsize


def stone_game_iii(nums: list[int]) -> str:
    n = len(nums)
    dp: dict[int, int] = {}

    # @call
    def lead(i: int) -> int:
        # @hit 2
        if i in dp:
            return dp[i]
        # @base 3
        if i == n:
            dp[i] = 0
            return 0
        # @fill 7
        best = -maxsize
        gain = 0
        for x in range(1, min(3, n - i) + 1):
            gain += nums[i + x - 1]
            best = max(best, gain - lead(i + x))
        dp[i] = best
        return best

    # @result 4
    difference = lead(0)
    if difference == 0:
        return "Tie"
    return "Alice" if difference > 0 else "Bob"
