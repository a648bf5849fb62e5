import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { rulesLanguages } from '../state/rules/rules-text.js';
import type { Changes } from '../state/store.js';

/** The rules that an element is given: by its property, or else in a script among its children. */
export class GivenRules implements ReactiveController {
  source: string | undefined;
  language: string | undefined;
  isFromLink = false;
  /** While the page is being parsed, it resolves once the child has been read. */
  reading: Promise<void> | undefined;
  /** The input that has come before any rules, and is meant for the first that do. */
  #earlyInput: Changes['ownInput'];
  #inChild: string | undefined;
  #observer: MutationObserver | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly onChange: (changes: Pick<Changes, 'rules' | 'ownInput'>) => void,
  ) {
    host.addController(this);
  }

  set(given: Partial<Pick<GivenRules, 'source' | 'language'>>): void {
    Object.assign(this, given);
    const source = this.source ?? this.#inChild ?? null;
    const language = rulesLanguages.find((known) => known === this.language);
    this.onChange({ rules: { source, language, isFromLink: this.isFromLink } });
    if (source !== null && this.#earlyInput) this.setInput(this.#earlyInput);
  }

  setInput(ownInput: Changes['ownInput']): void {
    this.#earlyInput = (this.source ?? this.#inChild) === undefined ? ownInput : undefined;
    this.onChange({ ownInput });
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#read);
    this.#observer.observe(this.host, { childList: true, subtree: true, characterData: true });
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  readonly #read = (): void => {
    const page = this.host.ownerDocument;
    const script = this.host.querySelector(':scope > script[slot=rules]');
    // On a slow connection, only a part of the script may have arrived.
    if (script && !(script.nextSibling ?? this.host.nextSibling) && page.readyState === 'loading') {
      this.reading ??= new Promise((resolve) => {
        page.addEventListener('readystatechange', resolve, { once: true });
      }).then(this.#read);
      return;
    }
    // The line of the opening tag is not counted, and neither is the indentation of the page.
    const text = script?.textContent.replace(/^[ \t]*\n/, '');
    const margin = /^[ \t]*(?=\S)/m.exec(text ?? '')?.[0] ?? '';
    const source = text?.replace(new RegExp(`^${margin}`, 'gm'), '').trimEnd();
    if (source === this.#inChild) return;
    this.#inChild = source;
    this.set({});
  };
}
