from itertools import accumulate


def stone_game_vii(nums: list[int]) -> int:
    n = len(nums)
    prefix = [0, *accumulate(nums)]
    dp: dict[tuple[int, int], int] = {}

    # @call
    def lead(i: int, j: int) -> int:
        # @hit 2
        if (i, j) in dp:
            return dp[i, j]
        # @base 3
        if i == j:
            dp[i, j] = 0
            return 0
        # @fill 6
        gain = prefix[j + 1] - prefix[i + 1]
        left = gain - lead(i + 1, j)
        gain = prefix[j] - prefix[i]
        right = gain - lead(i, j - 1)
        dp[i, j] = max(left, right)
        return dp[i, j]

    # @result
    return lead(0, n - 1)
