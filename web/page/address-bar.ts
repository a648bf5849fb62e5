import type { PredictTheWinner } from '../element/index.js';
import { isOn } from '../settings/kinds.js';
import { attributeNames, attributesOf, defined, fitsInLink, fragmentOf } from './address.js';
import {
  pageParameterNames,
  readAddress,
  type Attributes,
  type PageParameters,
} from './address.js';
import { savedView } from './offline.js';
import { inputsBeside, notePlace } from './places.js';

/** Safari allows a page 100 changes of its address in 30 seconds. */
const leastInterval = 320;

type Writing = 'pushState' | 'replaceState';

/** Keeps the element and the address in step. Steps and settings add nothing to the history. */
export class AddressBar {
  parameters: PageParameters = {};
  holdsRow = true;
  hasDamagedRules = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writtenAt = -Infinity;
  /** The fragment as it was last read or written. */
  #known = '';

  constructor(
    private readonly element: PredictTheWinner,
    private readonly onChange: () => void,
  ) {
    element.holdRules();
    addEventListener('hashchange', () => {
      this.read();
    });
    // Two rows that are too long for the address have the same one.
    addEventListener('popstate', () => {
      if (location.hash === '' && this.#known === '') this.read();
    });
    element.addEventListener('ptw-change', () => {
      this.visit({});
    });
    element.addEventListener('ptw-setting', ({ detail }) => {
      if (detail.name === 'mode') this.visit({});
      else this.update();
    });
    element.addEventListener('ptw-step', () => {
      this.update();
    });
    // No event tells of a question that opens, of a cell that is picked, or of other rules.
    let shown: unknown[] = [false, ''];
    element.addController({
      hostUpdated: () => {
        const before = shown;
        const { rules, game } = element.store ?? {};
        shown = [
          element.asking,
          element.cell,
          ...(game?.withRules ? [rules?.solved, rules?.text.given] : []),
        ];
        if (shown.some((fact, at) => fact !== before[at])) this.update();
      },
    });
    // Browsers print the address on every page, and a worksheet must not show its seed.
    addEventListener('beforeprint', () => {
      if (this.parameters.worksheets !== undefined) this.#set('replaceState', location.pathname);
    });
    addEventListener('afterprint', () => {
      this.update();
    });
  }

  /** Whether the page stands in someone's frame, without its header. */
  get embedded(): boolean {
    return isOn(this.parameters.embed);
  }

  read(): void {
    const kept = typeof history.state === 'string' ? history.state : '';
    const named = readAddress(location.hash, kept, location.search, savedView, '#lesson');
    clearTimeout(this.#timer);
    this.#known = location.hash;
    this.holdsRow = kept === '';
    this.hasDamagedRules = named.rules === '';
    this.parameters = Object.fromEntries(pageParameterNames.map((name) => [name, named[name]]));
    const attributes: Attributes = {
      editable: String(!this.embedded),
      ...inputsBeside(named.game),
      ...named,
    };
    for (const name of attributeNames) {
      // Setting it first makes its removal count even where the user has changed the property.
      this.element.setAttribute(name, attributes[name] ?? '');
      if (!(name in attributes)) this.element.removeAttribute(name);
    }
    // A program leaves the address once it is in the editor, or a reload would undo the edits to it.
    if (named.source !== undefined) {
      void this.element.ready.then(() => {
        this.update();
      });
    }
    this.onChange();
  }

  /** A name that is given no value leaves the address. */
  go(changes: PageParameters): void {
    this.parameters = { ...this.parameters, ...changes };
    this.update();
    this.onChange();
  }

  /** As `go`, but Back returns from there. */
  visit(changes: PageParameters): void {
    this.parameters = { ...this.parameters, ...changes };
    // A frame shares its host's history, whose Back button is not ours to fill.
    this.#write(this.embedded ? 'replaceState' : 'pushState');
    this.onChange();
  }

  /** Writes the address at once, or as soon as the browser allows. */
  update(): void {
    const wait = this.#writtenAt + leastInterval - performance.now();
    const write = (): void => {
      this.#write('replaceState');
    };
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(write, wait);
    else write();
  }

  /** Writes the address at once, since the view is about to be left. */
  flush(): void {
    this.#write('replaceState');
  }

  #write(how: Writing): void {
    clearTimeout(this.#timer);
    // Someone has just edited the address and its event is still on the way, or no row is read yet.
    if (location.hash !== this.#known || !this.element.store) return;
    const { element, embedded } = this;
    const editable = element.editable === embedded ? String(element.editable) : undefined;
    const view = attributesOf(element);
    const fragment = fragmentOf(defined({ ...this.parameters, editable, ...view }));
    notePlace(view);
    this.holdsRow = fitsInLink(fragment);
    if (this.holdsRow) this.#set(how, fragment);
    else this.#set(how, location.pathname, fragment);
    this.onChange();
  }

  /** What is `kept` stays out of the address, and still outlasts a reload and Back. */
  #set(how: Writing, address: string, kept?: string): void {
    try {
      history[how](kept, '', address);
    } catch {
      // A sandboxed frame may not change its address, and has none that anyone could copy.
    }
    this.#known = location.hash;
    this.#writtenAt = performance.now();
  }
}
