from collections.abc import Sequence


def can_win_nim(
    n: int,
    take: Sequence[int] = (1, 2, 3),
) -> bool:
    # @call
    def wins(stones: int) -> bool:
        # @base 2
        if stones < take[0]:
            return False
        # @fill 8
        best = False
        for x in take:
            if x > stones:
                break
            best = not wins(stones - x)
            if best:
                break
        return best

    # @result
    return wins(n)
