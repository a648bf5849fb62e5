def predict_the_winner(nums: list[int]) -> bool:
    n = len(nums)
    d = [0] * n
    for i in range(n):
        # @base
        d[i] = nums[i]
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            # @fill 3
            left = nums[i] - d[i + 1]
            right = nums[j] - d[i]
            d[i] = max(left, right)
    # @result
    return d[0] >= 0
