from sys import maxsize


def stone_game_ii(nums: list[int]) -> int:
    n = len(nums)

    # @call
    def lead(i: int, m: int) -> int:
        # @fill 9
        best = -maxsize
        gain = 0
        for x in range(1, min(2 * m, n - i) + 1):
            gain += nums[i + x - 1]
            rest = 0
            if i + x < n:
                rest = lead(i + x, max(m, x))
            best = max(best, gain - rest)
        return best

    # @result
    return (sum(nums) + lead(0, 1)) // 2
