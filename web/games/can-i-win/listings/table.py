def can_i_win(max_number: int, target: int) -> bool:
    # @base 4
    if target <= 0:
        return True
    if max_number * (max_number + 1) // 2 < target:
        return False
    dp = [False] * (1 << max_number)
    for mask in reversed(range(1 << max_number)):
        left = target
        for x in range(1, max_number + 1):
            if mask & (1 << (x - 1)):
                left -= x
        if left <= 0:
            continue
        # @fill 9
        best = False
        for x in range(1, max_number + 1):
            bit = 1 << (x - 1)
            if mask & bit:
                continue
            best = x >= left or not dp[mask | bit]
            if best:
                break
        dp[mask] = best
    # @result
    return dp[0]
