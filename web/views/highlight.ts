import { html } from 'lit';

const keywords =
  'and auto bool boolean break class const continue def else for from function if import in int ' +
  'let long namespace new not of or public return static_cast using while';
const token = new RegExp(
  `((?:#|//) [A-Z].*)|\\b(${keywords.replaceAll(' ', '|')})\\b|\\b(\\d+)\\b|\\w+|\\s+|.`,
  'g',
);

/** Colours a line of our own listings. They use so few words that they need no grammar. */
export function highlighted(line: string): unknown[] {
  return [...line.matchAll(token)].map(([text, comment, keyword, number]) => {
    const kind = comment ? 'comment' : keyword ? 'keyword' : number && 'number';
    return kind ? html`<span class=${kind}>${text}</span>` : text;
  });
}
