def predict_the_winner(nums: list[int]) -> bool:
    dp: dict[tuple[int, int], int] = {}

    # @call
    def lead(i: int, j: int) -> int:
        # @hit 2
        if (i, j) in dp:
            return dp[i, j]
        # @base 2
        if i == j:
            dp[i, j] = nums[i]
        else:
            # @fill 3
            left = nums[i] - lead(i + 1, j)
            right = nums[j] - lead(i, j - 1)
            dp[i, j] = max(left, right)
        return dp[i, j]

    # @result
    return lead(0, len(nums) - 1) >= 0
