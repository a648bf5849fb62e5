import type { LitElement, ReactiveController } from 'lit';
import { tags } from 'ptw:languages';
import { matchLanguage } from '../words/match.js';
import type { ElementCatalogue } from '../words/words.js';
import { catalogues, english, fetchWords, listeners } from './catalogues.js';

/** Follows the nearest `lang` around an element, through any shadow roots. */
export class Language implements ReactiveController {
  /** Of `catalogue`. */
  tag = 'en';
  catalogue: ElementCatalogue = english;
  fetching: Promise<unknown> | undefined;
  readonly #host: LitElement;
  #observer: MutationObserver | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#read);
    for (const element of this.#hosts()) {
      this.#observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    listeners.add(this.#read);
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    listeners.delete(this.#read);
  }

  /** The element, and the host of each shadow root that it lies in. */
  #hosts(element: Element = this.#host): Element[] {
    const root = element.getRootNode();
    const { host } =
      root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as Partial<ShadowRoot>) : {};
    return [element, ...(host ? this.#hosts(host) : [])];
  }

  readonly #read = (): void => {
    const nearest = this.#hosts()
      .map((element) => element.closest('[lang]'))
      .find(Boolean);
    const tag = matchLanguage(nearest?.getAttribute('lang') ?? '', tags) ?? 'en';
    this.fetching = fetchWords(tag);
    this.tag = catalogues.has(tag) ? tag : 'en';
    this.catalogue = catalogues.get(tag) ?? english;
    this.#host.requestUpdate();
  };
}
