from itertools import accumulate


def stone_game_vii(nums: list[int]) -> int:
    n = len(nums)
    prefix = [0, *accumulate(nums)]

    # @call
    def lead(i: int, j: int) -> int:
        # @base 2
        if i == j:
            return 0
        # @fill 5
        gain = prefix[j + 1] - prefix[i + 1]
        left = gain - lead(i + 1, j)
        gain = prefix[j] - prefix[i]
        right = gain - lead(i, j - 1)
        return max(left, right)

    # @result
    return lead(0, n - 1)
