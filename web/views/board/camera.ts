import type { LitElement, ReactiveController } from 'lit';
import {
  centreOf,
  clamp,
  grown,
  nowhere,
  overlaps,
  scaled,
  type Box,
  type Point,
  type Size,
} from '../../drawing/box.js';
import {
  buttonRoom,
  everything,
  nearlyWhole,
  overscan,
  type Picture,
} from '../../drawing/picture.js';
import type { Panel } from '../../methods/run.js';
import { prefersStillness } from './motion.js';
import { listenForGestures, type Zoomable } from './zoom.js';

/** Kept free for a scroll bar, which would otherwise call for a second one. */
const scrollBar = 10;
/** A picture is never shrunk further unasked, since its numbers could not be read. */
const leastReadable = 0.8;
const mostZoom = { scaling: 2.5, heat: 1 };

/** A point of the picture, as shares of its size, and where in the window it has to be. */
interface Anchor {
  readonly share: Point;
  readonly at: Point;
}

/** What a board shows of its picture: it measures the room, zooms, and scrolls to follow the action. */
export class Camera implements ReactiveController, Zoomable {
  readonly #host: LitElement;
  #attached: { scroller: HTMLElement; listeners: AbortController } | undefined;
  #drawn: { panel: Panel; picture: Picture } | undefined;
  #room: Size = { width: 600, height: 400 };
  #favoursDigits = false;
  #scroll: Point = { x: 0, y: 0 };
  /** None until someone zooms. */
  #chosenZoom: number | undefined;
  #kept: (Anchor & { scroll: Point }) | undefined;
  /** What to scroll to once the next drawing is there. */
  #due: 'focus' | Anchor | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get scroller(): HTMLElement | undefined {
    return this.#attached?.scroller;
  }

  /** None for a picture that is whole as it is. */
  get zooms(): Panel['zooms'] {
    const fits = this.#chosenZoom === undefined && this.#wholeZoom() >= nearlyWhole;
    const zooms = this.#drawn?.panel.zooms;
    return fits && zooms === 'scaling' ? undefined : zooms;
  }

  get picture(): Picture | undefined {
    return this.#drawn?.picture;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#attach(undefined);
  }

  hostUpdate(): void {
    this.#drawn = undefined;
  }

  hostUpdated(): void {
    const due = this.#due;
    this.#due = undefined;

    const name = this.#drawn?.panel.name;
    const found =
      name && this.#host.renderRoot.querySelector<HTMLElement>(`.board-${name} .scroller`);
    const scroller = found?.isConnected ? found : undefined;
    if (scroller !== this.scroller) this.#attach(scroller);

    if (due === 'focus') this.follow(false);
    else if (due) this.#keep(due);
  }

  /** Draws the part of a panel that is in view, and says by how much to scale it. */
  draw(panel: Panel): { picture: Picture; scale: number } {
    const stage = { room: this.#room, favoursDigits: this.#favoursDigits };
    if (panel.zooms === 'scaling' && this.#chosenZoom === undefined) {
      // The zoom depends on the picture's size, which a drawing of nothing gives.
      this.#drawn = { panel, picture: panel.draw({ ...stage, zoom: 1, window: nowhere }) };
    }
    const scale = this.#scaleOf(panel);
    const visible = grown({ ...this.#scroll, ...this.#room }, overscan);
    const window = panel.large ? scaled(visible, 1 / scale) : everything;
    const picture = panel.draw({ ...stage, zoom: this.#zoomOf(panel), window });
    this.#drawn = { panel, picture };
    return { picture, scale };
  }

  /** Scrolls the panel, and never the host page, until the picture's focus is in view. */
  follow(smoothly: boolean): void {
    const scroller = this.scroller;
    if (!scroller || !this.#drawn) return;
    const { focus, strip, gutter } = this.#drawn.picture;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
    const scale = this.#scaleOf(this.#drawn.panel);
    const wanted = scaled(grown(focus, 4), scale);
    const [beside, above] = [scale * (gutter?.width ?? 0), scale * (strip?.height ?? 0)];
    const x = reveal(wanted.x - beside, wanted.width, scrollLeft, clientWidth - beside);
    const y = reveal(wanted.y, wanted.height, scrollTop, clientHeight - above);
    const near = Math.hypot(x - scrollLeft, y - scrollTop) < clientWidth;
    this.#scrollTo({ x, y }, smoothly && near && !prefersStillness() ? 'smooth' : 'instant');
  }

  resetZoom(): void {
    this.#chosenZoom = undefined;
  }

  /** Zooms around the picture's focus. */
  zoomTo(zoom: number): void {
    this.#chosenZoom = zoom;
    this.#due = 'focus';
    this.#host.requestUpdate();
  }

  /**
   * Keeps the point `around` where it is on screen. Without one it keeps the focus in view, since
   * half of a table is blank; or the middle, for someone who has panned away from the focus.
   */
  zoomBy(factor: number, around?: Point): void {
    const scroller = this.scroller;
    const { panel, picture } = this.#drawn ?? {};
    if (!scroller || !picture || !panel?.zooms) return;
    const view = { ...this.#scroll, ...this.#room };
    const follows = !around && overlaps(scaled(picture.focus, this.#scaleOf(panel)), view);
    const at = around ?? centreOf(scroller.getBoundingClientRect());
    const least = this.#wholeZoom(buttonRoom);
    const zoom = Math.max(this.#zoomOf(panel), least) * factor;
    this.#chosenZoom = clamp(zoom, least, mostZoom[panel.zooms]);
    // A picture that is narrower than its panel cannot keep a point in place. It makes up for that
    // as it grows, as long as the gesture goes on.
    const last = this.#kept;
    const goesOn = last?.scroll === this.#scroll && last.at.x === at.x && last.at.y === at.y;
    const anchor = goesOn ? last : { share: this.shareAt(at), at };
    this.#due = follows ? 'focus' : anchor;
    this.#host.requestUpdate();
  }

  /** Shows the whole picture; from there, goes back to the action at a size for reading. */
  zoomToFit(): void {
    const whole = this.#wholeZoom(buttonRoom);
    this.zoomTo(this.#drawn && this.#zoomOf(this.#drawn.panel) <= whole ? 1 : whole);
  }

  #zoomOf({ zooms, whole, startsAsMap }: Panel): number {
    if (this.#chosenZoom !== undefined) return this.#chosenZoom;
    if (zooms === 'heat') return startsAsMap ? 0 : 1;
    const fitting = this.#wholeZoom();
    if (fitting >= nearlyWhole) return fitting;
    return whole ? Math.max(this.#wholeZoom(buttonRoom), leastReadable) : 1;
  }

  #scaleOf(panel: Panel): number {
    return panel.zooms === 'scaling' ? this.#zoomOf(panel) : 1;
  }

  /** A heat map keeps to its own, even while digits stand in its place. */
  #wholeZoom(beside = 0): number {
    const { panel, picture } = this.#drawn ?? {};
    if (panel?.zooms === 'heat') return picture?.heat?.wholeZoom ?? 0;
    const { width, height } = picture?.size ?? this.#room;
    const strip = picture?.strip?.height ?? 0;
    return Math.min(
      Math.max(this.#room.width - beside, 1) / width,
      this.#room.height / (height + strip),
      1,
    );
  }

  /** Where the picture lies in the window, without a heat map's margins. */
  #area(): Box {
    const sheet = this.scroller?.querySelector('.sheet')?.getBoundingClientRect() ?? everything;
    const { heat, size = sheet } = this.#drawn?.picture ?? {};
    if (!heat) return sheet;
    const area = scaled(heat.area, sheet.width / size.width);
    return { ...area, x: sheet.x + area.x, y: sheet.y + area.y };
  }

  /** A point of the window, as shares of the picture's size. */
  shareAt(point: Point): Point {
    const { x, y, width, height } = this.#area();
    return { x: (point.x - x) / width, y: (point.y - y) / height };
  }

  #keep({ share, at }: Anchor): void {
    const scroller = this.scroller;
    if (!scroller) return;
    const area = this.#area();
    // `offsetWidth` is rounded, which far along a large picture would add up to several pixels.
    const hostScale =
      scroller.getBoundingClientRect().width / parseFloat(getComputedStyle(scroller).width);
    const x = scroller.scrollLeft + (area.x + share.x * area.width - at.x) / hostScale;
    const y = scroller.scrollTop + (area.y + share.y * area.height - at.y) / hostScale;
    this.#scrollTo({ x, y }, 'instant');
    this.#kept = { share, at, scroll: this.#scroll };
  }

  #scrollTo({ x, y }: Point, behavior: ScrollBehavior): void {
    this.scroller?.scrollTo({ left: x, top: y, behavior });
    this.#onScroll();
  }

  readonly #onScroll = (): void => {
    const { scrollLeft: x = 0, scrollTop: y = 0 } = this.scroller ?? {};
    if (x === this.#scroll.x && y === this.#scroll.y) return;
    this.#scroll = { x, y };
    if (this.#drawn?.panel.large) this.#host.requestUpdate();
  };

  #attach(scroller: HTMLElement | undefined): void {
    this.#attached?.listeners.abort();
    this.#attached = scroller && { scroller, listeners: new AbortController() };
    if (!this.#attached) return;

    const { signal } = this.#attached.listeners;
    // Drawing inside the observer's own call could resize a board again, which browsers report as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(this.#measure));
    observer.observe(this.#attached.scroller);
    signal.addEventListener('abort', () => {
      observer.disconnect();
    });
    this.#attached.scroller.addEventListener('scroll', this.#onScroll, { signal });
    listenForGestures(this.#attached.scroller, this, signal);
    const repaint = (): void => {
      this.#host.requestUpdate();
    };
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', repaint, { signal });
    this.#measure();
  }

  readonly #measure = (): void => {
    const { offsetWidth = 0, offsetHeight: height = 0 } = this.scroller ?? {};
    const width = offsetWidth - scrollBar;
    const style = this.scroller && getComputedStyle(this.scroller);
    this.#favoursDigits = style?.getPropertyValue('--ptw-digits').trim() === 'large';
    if (width <= 0 || (width === this.#room.width && height === this.#room.height)) return;
    this.#room = { width, height };
    this.#due = 'focus';
    this.#host.requestUpdate();
  };
}

/** Along one axis: the offset that shows a stretch. If it is out of view, it goes to the middle. */
function reveal(start: number, length: number, offset: number, visible: number): number {
  const inView = start >= offset && start + length <= offset + visible;
  return inView ? offset : start + (length - visible) / 2;
}
