def predict_the_winner(nums: list[int]) -> bool:
    # sign is 1 for Player 1, and -1 for Player 2.
    # @call
    def lead(i: int, j: int, sign: int) -> int:
        # @base 2
        if i == j:
            return sign * nums[i]
        # @fill 3
        left = sign * nums[i] + lead(i + 1, j, -sign)
        right = sign * nums[j] + lead(i, j - 1, -sign)
        return (max if sign > 0 else min)(left, right)

    # @result
    return lead(0, len(nums) - 1, 1) >= 0
