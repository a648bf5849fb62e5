// An answer brings the next question under the same finger. The second half of a double tap, or a
// key that is held, would answer that one unseen.

/** Touch screens do not all count taps, so their time and place decide, in milliseconds and pixels. */
const doubleTap = { time: 350, reach: 24 };

let lastTap: MouseEvent | undefined;

function isRepeat(event: MouseEvent | KeyboardEvent): boolean {
  if ('key' in event) return event.repeat && (event.key === 'Enter' || event.key === ' ');
  const before = lastTap;
  lastTap = event.detail > 0 && matchMedia('(pointer: coarse)').matches ? event : undefined;
  if (event.detail > 1) return true;
  return (
    before !== undefined &&
    lastTap !== undefined &&
    event.timeStamp - before.timeStamp < doubleTap.time &&
    Math.hypot(event.x - before.x, event.y - before.y) < doubleTap.reach
  );
}

/** A listener for `mousedown`. The second press must not take the focus from the next question. */
export function keepFocus(event: MouseEvent): void {
  const onAnswer = (event.target as Element).closest('button, [data-cell]');
  if (event.detail > 1 && onAnswer) event.preventDefault();
}

/** A listener for `click` and `keydown`, on anything that holds an exercise's buttons. */
export const ignoreRepeats = {
  capture: true,
  handleEvent(event: MouseEvent | KeyboardEvent): void {
    if ((event.target as Element).matches('textarea, select') || !isRepeat(event)) return;
    event.preventDefault();
    event.stopPropagation();
  },
};
