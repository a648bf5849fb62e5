from collections.abc import Sequence


def can_win_nim(
    n: int,
    take: Sequence[int] = (1, 2, 3),
) -> bool:
    dp = [False] * (n + 1)
    for stones in range(n + 1):
        # @base 3
        if stones < take[0]:
            dp[stones] = False
            continue
        # @fill 8
        best = False
        for x in take:
            if x > stones:
                break
            best = not dp[stones - x]
            if best:
                break
        dp[stones] = best
    # @result
    return dp[n]
