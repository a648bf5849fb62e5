def predict_the_winner(nums: list[int]) -> bool:
    # @call
    def lead(i: int, j: int) -> int:
        # @base 2
        if i == j:
            return nums[i]
        # @fill 3
        left = nums[i] - lead(i + 1, j)
        right = nums[j] - lead(i, j - 1)
        return max(left, right)

    # @result
    return lead(0, len(nums) - 1) >= 0
