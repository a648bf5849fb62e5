def can_i_win(max_number: int, target: int) -> bool:
    # @base 4
    if target <= 0:
        return True
    if max_number * (max_number + 1) // 2 < target:
        return False

    # @call
    def wins(mask: int, left: int) -> bool:
        # @fill 9
        best = False
        for x in range(1, max_number + 1):
            bit = 1 << (x - 1)
            if mask & bit:
                continue
            best = x >= left or not wins(mask | bit, left - x)
            if best:
                break
        return best

    # @result
    return wins(0, target)
