from collections import deque


def predict_the_winner(nums: list[int]) -> bool:
    stack: deque[int] = deque()
    for number in nums:
        # @push
        stack.append(number)
        while len(stack) >= 3:
            x, m, y = stack[-3], stack[-2], stack[-1]
            if not x <= m >= y:
                break
            # @fuse 3
            stack.pop()
            stack.pop()
            stack[-1] = x - m + y
    lead, sign = 0, 1
    while stack:
        # @take 4
        left = stack[0] >= stack[-1]
        block = stack.popleft() if left else stack.pop()
        lead += sign * block
        sign = -sign
    # @result
    return lead >= 0
