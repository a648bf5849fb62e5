from sys import maxsize


def stone_game_iii(nums: list[int]) -> str:
    n = len(nums)

    # @call
    def lead(i: int) -> int:
        # @base 2
        if i == n:
            return 0
        # @fill 6
        best = -maxsize
        gain = 0
        for x in range(1, min(3, n - i) + 1):
            gain += nums[i + x - 1]
            best = max(best, gain - lead(i + x))
        return best

    # @result 4
    difference = lead(0)
    if difference == 0:
        return "Tie"
    return "Alice" if difference > 0 else "Bob"
