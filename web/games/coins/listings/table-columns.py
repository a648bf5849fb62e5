def predict_the_winner(nums: list[int]) -> bool:
    n = len(nums)
    dp = [[0] * n for _ in range(n)]
    for i in range(n):
        # @base
        dp[i][i] = nums[i]
    for j in range(1, n):
        for i in reversed(range(j)):
            # @fill 3
            left = nums[i] - dp[i + 1][j]
            right = nums[j] - dp[i][j - 1]
            dp[i][j] = max(left, right)
    # @result
    return dp[0][n - 1] >= 0
