import { html } from 'lit';

/** Code between backticks, a stretch of the row, or a sum. */
const special = /(`.*?`|\[[^\]]*\]|\d+(?: [−+=] −?\d+)+)/;

/** A sentence of the lesson, in which no code, stretch or sum breaks across lines. */
export function prose(text: string): unknown[] {
  return text.split(special).map((piece, at) => {
    if (piece.startsWith('`')) return html`<code>${piece.slice(1, -1)}</code>`;
    return at % 2 ? html`<span class="stretch">${piece}</span>` : piece;
  });
}
