// The page's first picture as plain markup, which a browser paints before it has run the script. It
// is what that script draws, here in a simulated window.
import { Window } from 'happy-dom';

/** Enough for the table to take its largest size. poster.css shrinks it where there is less. */
const room = { offsetWidth: 700, offsetHeight: 500 };

/** The poster is only looked at. */
const unseen = '.cells, .flights, .unseen, .menu-panel, .language select, .scrubber input';
const silentAttributes =
  /<!--.*?-->| (aria-(hidden|label)|data-mark|part|role|tabindex|title)="[^"]*"/g;

/** @param {import('happy-dom').Element | import('happy-dom').ShadowRoot} root */
function markupOf(root) {
  for (const element of root.querySelectorAll(unseen)) element.remove();
  // What a field shows is in its properties, which markup does not hold.
  for (const field of root.querySelectorAll('textarea')) field.textContent = field.value;
  for (const option of root.querySelectorAll('option'))
    option.toggleAttribute('selected', option.selected);
  return root.innerHTML.replace(silentAttributes, '');
}

/**
 * Leaves out each rule that asks for classes, none of which the markup has.
 * @param {string} style
 * @param {string} markup
 */
function styleFor(markup, style) {
  const present = new Set(markup.match(/[\w-]+/g));
  return style.replace(/[^{}]+\{[^{}]*\}/g, (rule) => {
    const wanted = rule.replace(/:not\(.*?\)|\{.*/g, '').match(/(?<=\.)[\w-]+/g);
    return !wanted || wanted.some((name) => present.has(name)) ? rule : '';
  });
}

/**
 * A closed shadow root keeps the copy from anything that looks for the page's own elements.
 * @param {string} markup
 * @param {string} style
 */
function closed(markup, style) {
  return `<template shadowrootmode="closed"><style>${styleFor(markup, style)}</style>${markup}</template>`;
}

/**
 * The content of the page's `#poster`.
 * @param {string} script
 * @param {{ pageStyle: string, posterStyle: string }} styles
 */
export async function posterOf(script, { pageStyle, posterStyle }) {
  const window = new Window({ url: 'file:///index.html' });
  try {
    Object.assign(window, { DecompressionStream, Response });
    for (const [name, value] of Object.entries(room))
      Object.defineProperty(window.HTMLElement.prototype, name, { value });
    window.eval(script);

    const page = window.document.querySelector('.page');
    const element = page?.querySelector('predict-the-winner');
    await Reflect.get(element ?? {}, 'ready');
    if (!page || !element?.shadowRoot?.querySelector('.cell'))
      throw new Error('The page has no table.');

    const style = String(Reflect.get(element.constructor, 'styles'));
    const inside = closed(markupOf(element.shadowRoot), style + posterStyle);
    const body = markupOf(page).replace(
      /<predict-the-winner.*winner>/,
      () => `<div>${inside}</div>`,
    );
    return closed(`<div class="${page.className}">${body}</div>`, pageStyle);
  } catch (error) {
    // Left uncaught, it would be printed with its whole line, which is the script.
    throw new Error(`The poster could not be drawn. ${String(error)}`);
  } finally {
    await window.happyDOM.close();
  }
}
