import { html, noChange, nothing, type ChildPart, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Context } from '../context.js';
import { icon, type IconName } from '../icons.js';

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

/**
 * A button that opens a panel. With a `symbol`, that stands for the title where room is short.
 * Safari gives the focus of a click to what lies around a button, so the menu itself can take it.
 */
export function menu(
  title: string,
  content: (context: Context) => unknown,
  context: Context,
  symbol?: IconName,
): TemplateResult {
  return html`<details
    class="menu"
    tabindex="-1"
    @focusin=${context.redraw}
    @toggle=${context.redraw}
    @keydown=${closeOnEscape}
    @focusout=${closeOnLeaving}
  >
    <summary class="button ${symbol ? 'has-symbol' : ''}" title=${title}>
      ${symbol ? icon(symbol) : nothing}<span>${title}</span>${icon('down')}
    </summary>
    <div class="menu-panel">${whileInUse(() => content(context))}</div>
  </details>`;
}

/**
 * Closes the menu in which an event happened. After a key the focus goes back to the menu's button;
 * after a click it goes to the frame, so that Space plays instead of opening the menu again.
 */
export function closeMenu(event: Event): void {
  const details = (event.target as Element).closest('details');
  details?.removeAttribute('open');
  const clicked = event.type === 'click' && (event as MouseEvent).detail > 0;
  const next = clicked
    ? details?.closest<HTMLElement>('.frame')
    : details?.querySelector('summary');
  next?.focus({ preventScroll: true });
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
