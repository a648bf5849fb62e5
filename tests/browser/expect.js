// Playwright's `toHaveText` and `toContainText` also pass on text that is hidden. These do not.
import { expect as base } from '@playwright/test';

/** In the browser: the text of each element that a reader can see, at most after scrolling to it. */
function seenTexts(elements) {
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const isCutOff = (box, element) => {
    if (!element) return false;
    const { overflowX, overflowY } = getComputedStyle(element);
    const frame = element.getBoundingClientRect();
    const misses = (overflow, start, end) =>
      /hidden|clip/.test(overflow) &&
      Math.min(box[end], frame[end]) - Math.max(box[start], frame[start]) <= 1;
    if (misses(overflowX, 'left', 'right') || misses(overflowY, 'top', 'bottom')) return true;
    return isCutOff(/auto|scroll/.test(overflowX + overflowY) ? frame : box, parentOf(element));
  };
  const isSeen = (text) => {
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    let parent = parentOf(text);
    while (getComputedStyle(parent).display === 'contents') parent = parentOf(parent);
    const isFolded = parent.matches('details:not([open])');
    const isDrawn = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return isDrawn && !isFolded && box.height > 0 && !isCutOff(box, parent);
  };
  const textOf = (node) => {
    if (node instanceof Text) return !node.data.trim() || isSeen(node) ? node.data : '';
    return [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].map(textOf).join('');
  };
  return elements.map((element) => textOf(element).replace(/\s+/g, ' ').trim());
}

/** A list stands for as many elements as it has texts. `whole` matches a text that is no pattern. */
function matcher(whole) {
  return async function (locator, expected, { timeout = this.timeout } = {}) {
    if (this.isNot) throw new Error('That a text is gone is said by `not.toContainText`.');
    const wanted = [expected]
      .flat()
      .map((text) =>
        text instanceof RegExp
          ? base.stringMatching(text)
          : whole(text.replace(/\s+/g, ' ').trim()),
      );
    const options = { timeout, intervals: [20, 50, 100], message: `The text seen in ${locator}` };
    await base.poll(() => locator.evaluateAll(seenTexts), options).toEqual(wanted);
    return { pass: true, message: () => '' };
  };
}

export const expect = base.extend({
  toShow: matcher(base.stringContaining),
  toShowOnly: matcher((text) => text),
});
