import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import { baseOf, fragmentOf, isLocal } from '../address.js';
import type { Page } from '../page.js';

/** Past this many characters the squares are too small to scan across a room. */
const longestLink = 600;

/** The current view for the class's phones, or why they cannot have it. */
export function qrCode({ view, words: { qr: words } }: Page): TemplateResult {
  const address = new URL(location.href);
  const link = baseOf(address) + fragmentOf(view);
  if (isLocal(address)) return html`<p class="notice">${words.local}</p>`;
  if (link.length > longestLink) return html`<p class="notice">${words.tooLong}</p>`;

  const { data, size } = encode(link, { ecc: 'M', border: 4 });
  const squares = data.flatMap((line, y) =>
    line.map((dark, x) => (dark ? `M${String(x)} ${String(y)}h1v1h-1z` : '')),
  );
  return html`<svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${words.picture}>
      <path d=${squares.join('')}></path>
    </svg>
    <p class="address">${link}</p>`;
}
