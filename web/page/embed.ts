import type { PredictTheWinner } from '../element/index.js';
import type { Attributes } from './address.js';

/** The element, as an author would write it into a page. */
export function embed(attributes: Attributes): PredictTheWinner {
  const element = document.createElement('predict-the-winner');
  setAttributes(element, attributes);
  return element;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const attribute of Object.entries(attributes)) element.setAttribute(...attribute);
}
