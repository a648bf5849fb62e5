import { clamp } from '../drawing/box.js';
import type { PredictTheWinner } from '../element/index.js';
import { isOn } from '../state/settings.js';
import { attributeNames, attributesOf, defined, fitsInLink, fragmentOf } from './address.js';
import { placeNames, readAddress, type Attributes, type Place } from './address.js';
import { savedView } from './offline.js';

/** Safari allows a page 100 changes of its address in 30 seconds. */
const leastInterval = 320;
/** A change of address takes a browser milliseconds, so it waits for a lull in the steps. */
const lull = 100;

/** While steps keep coming. Writing the address of 10,000 numbers costs a frame, so that waits longer. */
const longestWait = (fragment: string): number => Math.max(1000, fragment.length / 10);

type Writing = 'pushState' | 'replaceState';

/** Keeps the element and the address in step. Steps and settings add nothing to the history. */
export class AddressBar {
  place: Place = {};
  holdsRow = true;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writtenAt = -Infinity;
  #staleSince: number | undefined;
  /** The fragment as it was last read or written. */
  #known = '';

  constructor(
    private readonly element: PredictTheWinner,
    private readonly onChange: () => void,
  ) {
    addEventListener('hashchange', () => {
      this.read();
    });
    element.addEventListener('ptw-change', () => {
      this.visit({});
    });
    element.addEventListener('ptw-setting', ({ detail }) => {
      if (detail.name === 'mode') this.visit({});
      else this.update();
    });
    element.addEventListener('ptw-step', () => {
      this.update(lull);
    });
    // Browsers print the address on every page, and a worksheet must not show its seed.
    addEventListener('beforeprint', () => {
      if (this.place.worksheets !== undefined) this.#set('replaceState', location.pathname);
    });
    addEventListener('afterprint', () => {
      this.update();
    });
  }

  /** Whether the page stands in someone's frame, without its header. */
  get embedded(): boolean {
    return isOn(this.place.embed);
  }

  read(): void {
    const named = readAddress(location.hash, location.search, savedView);
    this.#settle();
    this.#known = location.hash;
    this.holdsRow = true;
    this.place = Object.fromEntries(placeNames.map((name) => [name, named[name]]));
    const attributes: Attributes = {
      editable: String(!this.embedded),
      ...named,
    };
    for (const name of attributeNames) {
      // Setting it first makes its removal count even where the user has changed the property.
      this.element.setAttribute(name, attributes[name] ?? '');
      if (!(name in attributes)) this.element.removeAttribute(name);
    }
    this.onChange();
  }

  /** A name that is given no value leaves the address. */
  go(changes: Place): void {
    this.place = { ...this.place, ...changes };
    this.update();
    this.onChange();
  }

  /** As `go`, but Back returns from there. */
  visit(changes: Place): void {
    this.place = { ...this.place, ...changes };
    // A frame shares its host's history, whose Back button is not ours to fill.
    this.#write(this.embedded ? 'replaceState' : 'pushState');
    this.onChange();
  }

  /** Writes after a wait, or as soon after it as the browser allows. */
  update(wait = 0): void {
    const now = performance.now();
    const latest = (this.#staleSince ??= now) + longestWait(this.#known);
    const due = clamp(now + wait, this.#writtenAt + leastInterval, latest);
    const write = (): void => {
      this.#write('replaceState');
    };
    clearTimeout(this.#timer);
    // Even a change that is overdue lets the step be painted first.
    if (wait || due > now) this.#timer = setTimeout(write, due - now);
    else write();
  }

  /** Nothing is left to write. */
  #settle(): void {
    clearTimeout(this.#timer);
    this.#staleSince = undefined;
  }

  #write(how: Writing): void {
    this.#settle();
    // Someone has just edited the address and its event is still on the way, or no row is read yet.
    if (location.hash !== this.#known || !this.element.result) return;
    const { element, embedded } = this;
    const editable = element.editable === embedded ? String(element.editable) : undefined;
    const fragment = fragmentOf(defined({ ...this.place, editable, ...attributesOf(element) }));
    this.holdsRow = fitsInLink(fragment);
    this.#set(how, this.holdsRow ? fragment : location.pathname);
    this.onChange();
  }

  #set(how: Writing, address: string): void {
    try {
      history[how](null, '', address);
    } catch {
      // A sandboxed frame may not change its address, and has none that anyone could copy.
    }
    this.#known = location.hash;
    this.#writtenAt = performance.now();
  }
}
