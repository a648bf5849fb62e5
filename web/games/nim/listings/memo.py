from collections.abc import Sequence


def can_win_nim(
    n: int,
    take: Sequence[int] = (1, 2, 3),
) -> bool:
    dp: dict[int, bool] = {}

    # @call
    def wins(stones: int) -> bool:
        # @hit 2
        if stones in dp:
            return dp[stones]
        # @base 3
        if stones < take[0]:
            dp[stones] = False
            return False
        # @fill 9
        best = False
        for x in take:
            if x > stones:
                break
            best = not wins(stones - x)
            if best:
                break
        dp[stones] = best
        return best

    # @result
    return wins(n)
