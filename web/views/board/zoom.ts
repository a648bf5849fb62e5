import { html, type TemplateResult } from 'lit';
import { centreOf, type Point } from '../../drawing/box.js';
import type { Words } from '../../words/words.js';
import { iconButton } from '../buttons.js';

/** What the gestures act on. Points are in the window's coordinates. */
export interface Zoomable {
  /** None while there is nothing to zoom. */
  readonly zooms: string | undefined;
  zoomBy(factor: number, around?: Point): void;
  zoomToFit(): void;
}

const buttonFactor = 1.4;
const clickSlack = 4;
const keyPan = 80;
const keyDirections: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Adds to a scrolling panel: dragging with the mouse, Ctrl and the wheel, a pinch, and keys. One
 * finger is left to the browser, and so is the plain wheel wherever it could scroll a host page.
 */
export function listenForGestures(
  scroller: HTMLElement,
  target: Zoomable,
  signal: AbortSignal,
): void {
  const options = { signal, passive: false };
  let spread = 0;
  let travelled: number | undefined;

  const drag = (event: PointerEvent): void => {
    const isFree = event.pointerType === 'mouse' && !event.defaultPrevented;
    const held = isFree && event.buttons === 1 && target.zooms;
    if (!held) travelled = undefined;
    else if (event.type === 'pointerdown') travelled = 0;
    else if (travelled !== undefined) {
      travelled += Math.hypot(event.movementX, event.movementY);
      // Captured, the pointer no longer clicks on a cell.
      if (travelled > clickSlack) scroller.setPointerCapture(event.pointerId);
      scroller.scrollBy(-event.movementX, -event.movementY);
    }
  };
  const wheel = (event: WheelEvent): void => {
    const { scrollHeight, clientHeight } = document.documentElement;
    const wheelIsFree = target.zooms === 'heat' && window === top && scrollHeight <= clientHeight;
    const upright = Math.abs(event.deltaY) > Math.abs(event.deltaX) && !event.shiftKey;
    if (!target.zooms || !(event.ctrlKey || event.metaKey || (wheelIsFree && upright))) return;
    event.preventDefault();
    const factor = Math.exp(
      (-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 25)) / 100,
    );
    target.zoomBy(factor, { x: event.clientX, y: event.clientY });
  };
  const pinch = (event: TouchEvent): void => {
    const [a, b] = event.touches;
    if (!a || !b || !target.zooms) return;
    if (event.cancelable) event.preventDefault();
    const between = {
      x: a.clientX,
      y: a.clientY,
      width: b.clientX - a.clientX,
      height: b.clientY - a.clientY,
    };
    const before = spread;
    spread = Math.hypot(between.width, between.height);
    if (event.type === 'touchmove' && before > 0) target.zoomBy(spread / before, centreOf(between));
  };
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !target.zooms) return;
    const direction = event.shiftKey ? keyDirections[event.key] : undefined;
    if (direction) scroller.scrollBy(direction[0] * keyPan, direction[1] * keyPan);
    else if (event.key === '+' || event.key === '=') target.zoomBy(buttonFactor);
    else if (event.key === '-') target.zoomBy(1 / buttonFactor);
    else return;
    event.preventDefault();
    // The cell that had the focus may be gone.
    scroller.focus({ preventScroll: true });
  };

  scroller.addEventListener('pointerdown', drag, options);
  scroller.addEventListener('pointermove', drag, options);
  scroller.addEventListener('wheel', wheel, options);
  scroller.addEventListener('touchstart', pinch, options);
  scroller.addEventListener('touchmove', pinch, options);
  scroller.addEventListener('keydown', press, options);
}

export function zoomButtons(target: Zoomable, words: Words): TemplateResult {
  const control = (name: keyof Words['zoom'], factor?: number): TemplateResult => {
    const zoom = (): void => {
      if (factor) target.zoomBy(factor);
      else target.zoomToFit();
    };
    return iconButton(name, words.zoom[name], zoom, { kind: 'small' });
  };
  return html`<div class="zoom">
    ${control('zoomIn', buttonFactor)} ${control('zoomOut', 1 / buttonFactor)} ${control('fit')}
  </div>`;
}
