def predict_the_winner(nums):
    dp = {}

    # @call
    def lead(i, j):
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
