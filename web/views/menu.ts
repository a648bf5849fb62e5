import { html, noChange, nothing, type ChildPart, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { icon, type IconName } from './icons.js';

/** A closed menu is not drawn, since the costs in one of them run through the whole row. */
class WhileInUse extends Directive {
  render(content: () => unknown): unknown {
    return content();
  }

  override update({ parentNode }: ChildPart, [content]: [() => unknown]): unknown {
    return (parentNode as Element).closest('.menu:is([open], :focus-within)')
      ? content()
      : noChange;
  }
}

const whileInUse = directive(WhileInUse);

interface MenuOptions {
  /** It stands for the title where room is short; if the menu's kind is `terse`, always. */
  readonly symbol?: IconName;
  readonly kind?: string;
}

/**
 * A button that opens a panel. Safari gives the focus of a click to what lies around a button, so
 * the panel itself can take it. With a `tabindex` on the `details`, Chromium's Tab would skip it all.
 */
export function menu<Owner extends { readonly redraw: () => void }>(
  title: string,
  content: (owner: Owner) => unknown,
  owner: Owner,
  { symbol, kind = '' }: MenuOptions = {},
): TemplateResult {
  return html`<details
    class="menu ${kind}"
    @focusin=${owner.redraw}
    @toggle=${owner.redraw}
    @keydown=${closeOnEscape}
    @focusout=${closeOnLeaving}
  >
    <summary class="button ${symbol ? 'has-symbol' : ''}" title=${title} tabindex="0">
      ${symbol ? icon(symbol) : nothing}<span>${title}</span>${icon('down')}
    </summary>
    <div class="menu-panel" tabindex="-1">${whileInUse(() => content(owner))}</div>
  </details>`;
}

/** A choice that closes its menu. `detail` is a second line. */
export function menuItem(
  title: unknown,
  detail: string | undefined,
  action: () => void,
  pressed?: boolean,
): TemplateResult {
  const pick = (event: Event): void => {
    closeMenu(event);
    action();
  };
  return html`<button class="menu-item" aria-pressed=${pressed ?? nothing} @click=${pick}>
    <b>${title}</b> <span>${detail}</span>
  </button>`;
}

/** Closes the menu in which an event happened, and gives the focus back to its button. */
export function closeMenu({ target }: Event): void {
  const details = (target as Element).closest('details');
  details?.removeAttribute('open');
  details?.querySelector('summary')?.focus({ preventScroll: true });
}

function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || !(event.currentTarget as HTMLDetailsElement).open) return;
  event.stopPropagation();
  closeMenu(event);
}

function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
  const details = currentTarget as HTMLDetailsElement;
  if (relatedTarget && !details.contains(relatedTarget as Node)) details.open = false;
}
