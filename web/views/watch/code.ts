import { html, nothing, type ReactiveController, type LitElement } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { languageNames } from '../../judge/languages.js';
import type { Running } from '../../methods/run.js';
import { isStepOnTheWay } from '../../model/game.js';
import {
  listingIn,
  nearestListing,
  programName,
  textOfListing,
  withoutPreamble,
  type Line,
} from '../../model/listing.js';
import type { ListingLanguage } from '../../model/listing.js';
import { plain } from '../../words/format.js';
import { hasCompiler } from '../../side-files/side-files.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { copyText } from '../copy.js';
import { highlighted } from '../highlight.js';
import { styled } from '../place.js';

const languages: readonly ListingLanguage[] = ['js', 'python', 'cpp', 'java'];

type Listing = readonly Line[];

/** A method's listing, with the running lines and the current variables. */
export class CodePanel implements ReactiveController {
  readonly #host: LitElement;
  #copied: Listing | undefined;
  #followed: Element | null | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  render(
    name: string,
    running: Running | undefined,
    context: Context,
  ): TemplateResult | typeof nothing {
    const { store, words, open } = context;
    const { code } = store.settings;
    const { cells, base } = words.notation;
    const isShifted = base > 0 && store.game.places !== undefined;
    const program = programName(name, cells);
    const writtenIn = (language: ListingLanguage): Listing | undefined =>
      listingIn(store.game.listings?.[language] ?? '', program);
    const nearest = code !== 'none' && nearestListing(store.game.listings, code, program);
    if (!nearest) return nothing;
    const { language, lines: listing } = nearest;
    const offered = languages.filter(writtenIn).map((own) => {
      const pick = (): void => {
        context.choose({ code: own });
      };
      return button(languageNames[own], pick, { kind: 'button small', pressed: own === language });
    });
    const run = (): void => {
      open(
        { mode: 'code', code: language, problem: '' },
        // The Code tab first says how large the compiler is.
        { source: textOfListing(listing), runs: language !== 'cpp' || hasCompiler() },
      );
    };

    const line = ({ text, markers }: Line): TemplateResult => {
      const isRunning = running !== undefined && markers.includes(running.marker);
      return html`<div
        class=${isRunning ? 'line running' : 'line'}
        aria-current=${isRunning ? 'step' : nothing}
      >
        <code>${guard([text], () => highlighted(text))}</code>
      </div>`;
    };
    const shown = withoutPreamble(listing);
    const size = {
      '--rows': shown.length,
      '--columns': Math.max(...shown.map(({ text }) => text.length)),
    };
    const isUnfinished = !store.settings.bare && isStepOnTheWay(store.game, name);
    const variables = Object.entries(running?.variables ?? {});
    return html`<div class="code" part="code">
      <div class="code-bar" part="code-bar">
        <div class="segments" role="group" aria-label=${words.code.label}>${offered}</div>
        <button
          class="button small"
          aria-live="polite"
          @click=${() => this.#copy(listing)}
          @blur=${() => {
            this.#setCopied(undefined);
          }}
        >
          ${this.#copied === listing ? words.code.copied : words.code.copy}
        </button>
        ${store.settings.bare ? nothing : button(words.code.run, run, { kind: 'button small' })}
      </div>
      ${isUnfinished ? html`<p class="unfinished">${words.code.unfinished}</p>` : nothing}
      <div class="listing" role="group" tabindex="0" aria-label=${words.code.label} ${styled(size)}>
        ${shown.map(line)}
      </div>
      <p class="variables">
        ${isShifted ? html`<span class="comment">${words.code.fromZero}</span> ` : nothing}
        ${variables.map(([name, value]) => html`<span>${name} = <b>${typeof value === 'string' ? value : plain(value)}</b></span> `)}
      </p>
    </div>`;
  }

  /** Brings the running lines into view when others start to run, and otherwise lets people read. */
  hostUpdated(): void {
    const listing = this.#listing;
    const lines = [...(listing?.querySelectorAll<HTMLElement>('.running') ?? [])];
    const [first, last] = [lines[0], lines.at(-1)];
    if (first === this.#followed) return;
    this.#followed = first;
    if (!listing || !first || !last) return;
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    if (top < listing.scrollTop || bottom > listing.scrollTop + listing.clientHeight) {
      listing.scrollTop = Math.min(top, (top + bottom - listing.clientHeight) / 2);
    }
  }

  get #listing(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.listing');
  }

  async #copy(listing: Listing): Promise<void> {
    if (await copyText(textOfListing(listing), this.#listing)) this.#setCopied(listing);
  }

  #setCopied(listing: Listing | undefined): void {
    this.#copied = listing;
    this.#host.requestUpdate();
  }
}
