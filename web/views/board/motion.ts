import { boxAround, centreOf, clamp, type Box } from '../../drawing/box.js';
import type { Flight } from '../../drawing/picture.js';
import { onBox, px, setStyles } from '../place.js';

const longestFlight = 650;
const shortestFlight = 120;
const pulseTime = 450;

/** A flight, as it lies on screen. */
interface Route extends Flight {
  readonly target: Element;
  readonly layer: HTMLElement;
  readonly landing: Box;
  /** From the landing back to the start, as a CSS translation. */
  readonly way: string;
  readonly fontSize: string;
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/**
 * Lets values travel between two pictures. The new picture is already complete underneath, so
 * stopping at any moment leaves it right.
 */
export class Motion {
  #animations: Animation[] = [];

  stop(): void {
    for (const animation of this.#animations.splice(0)) animation.finish();
  }

  /** `dwell` is how long the picture will stay. */
  start(root: ParentNode, flights: readonly Flight[], dwell: number): void {
    const duration = Math.min(longestFlight, dwell * 0.6);
    if (duration < shortestFlight || prefersStillness()) return;
    // All are measured before any is added, so that the page is laid out only once.
    for (const route of flights.flatMap((flight) => routeOf(flight, root)))
      this.#fly(route, duration);
  }

  /** Draws the eye to things that have changed. */
  pulse(root: ParentNode, marks: readonly string[]): void {
    if (prefersStillness()) return;
    const swell = { scale: [1.14, 1], filter: ['brightness(1.15) saturate(1.8)', 'none'] };
    for (const mark of marks) {
      const animation = root.querySelector(`[data-mark="${mark}"]`)?.animate(swell, pulseTime);
      if (animation) this.#animations.push(animation);
    }
  }

  #fly({ text, tone, target, layer, landing, way, fontSize }: Route, duration: number): void {
    const flier = document.createElement('span');
    flier.className = `flier ${tone}`;
    flier.textContent = text;
    setStyles(flier, { ...onBox(landing), 'font-size': fontSize });
    layer.append(flier);

    const travel = flier.animate(
      [
        { translate: way, opacity: 1, easing: 'ease-in-out' },
        { translate: '0 0', opacity: 1, offset: 0.8 },
        { translate: '0 0', opacity: 0 },
      ],
      { duration, fill: 'forwards' },
    );
    travel.onfinish = () => {
      flier.remove();
    };
    const reveal = target.animate({ opacity: [0, 0, 1], offset: [0, 0.7, 1] }, duration);
    this.#animations.push(travel, reveal);
  }
}

/** None if either end is not drawn. */
function routeOf(flight: Flight, root: ParentNode): Route[] {
  const source = root.querySelector(`[data-mark="${flight.from}"]`);
  const target = root.querySelector(`[data-mark="${flight.to}"]`);
  // The nearest layer scrolls with the target, so the flight lands on it even while that moves.
  const layer = target?.closest('.sheet, .stage')?.querySelector<HTMLElement>(':scope > .flights');
  if (!source || !layer || !target?.getClientRects().length) return [];

  const box = boxIn(layer, target);
  // A coin stays round, also where it lands on a long bar.
  const side = Math.max(box.height, 28);
  const landing =
    flight.tone === 'gold' ? boxAround(centreOf(box), { width: side, height: side }) : box;
  const [start, end] = [centreOf(boxIn(layer, source)), centreOf(landing)];
  const way = `${px(clamp(start.x, 0, layer.offsetWidth) - end.x)} ${px(start.y - end.y)}`;
  const { fontSize } = getComputedStyle(target.querySelector('.value') ?? target);
  return [{ ...flight, target, layer, landing, way, fontSize }];
}

/** Where an element lies in a layer, in the layer's own pixels: a host may have scaled both. */
function boxIn(layer: HTMLElement, element: Element): Box {
  const outer = layer.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  const scale = outer.width / layer.offsetWidth || 1;
  return {
    x: (inner.x - outer.x) / scale,
    y: (inner.y - outer.y) / scale,
    width: inner.width / scale,
    height: inner.height / scale,
  };
}
