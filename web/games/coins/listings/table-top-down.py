def predict_the_winner(nums: list[int]) -> bool:
    n = len(nums)
    dp = [[0] * n for _ in range(n)]
    for i in range(n):
        # @base
        dp[i][i] = nums[i]
    # Wrong: row i + 1 is not filled yet.
    for i in range(n):
        for j in range(i + 1, n):
            # @read
            # @fill 3
            left = nums[i] - dp[i + 1][j]
            right = nums[j] - dp[i][j - 1]
            dp[i][j] = max(left, right)
    # @result
    return dp[0][n - 1] >= 0
