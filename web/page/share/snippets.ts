import { escapeXml } from '../../figures/markup.js';
import { baseOf, fitsInLink, fragmentOf, sectionOf, type Attributes } from '../address.js';

export interface Snippets {
  /** None for a row that is too long for a link. */
  readonly link?: string;
  /** For worksheets: what students get, and the answer key. */
  readonly sheets?: string;
  readonly key?: string;
  readonly iframe?: string;
  /** None for the lesson and the worksheets, which only the page has. */
  readonly element?: string;
}

/** Markdown would end the element at an empty line of a program. */
const inOneLine = (value: string): string => escapeXml(value).replaceAll('\n', '&#10;');

/** Ways to show a view elsewhere. They point at `page`, and at the script that lies beside it. */
export function snippetsFor(
  attributes: Attributes,
  page: URL,
  title: string,
  lang: string,
): Snippets {
  const base = baseOf(page);
  const script = escapeXml(new URL('predict-the-winner.js', base).href);
  // Without a language of its own, an element takes that of the page that it is pasted into.
  const written = Object.entries({ ...attributes, lang }).map(([name, value]) =>
    value ? `${name}="${inOneLine(value)}"` : name,
  );
  const lines = `<script src="${script}"></script>\n<predict-the-winner ${written.join(' ')}></predict-the-winner>`;
  const element = sectionOf(attributes) ? undefined : lines;

  const fragment = fragmentOf(attributes);
  if (!fitsInLink(fragment)) return { element };
  const embedded = escapeXml(base + fragmentOf({ embed: '', ...attributes }));
  const iframe = `<iframe src="${embedded}" title="${escapeXml(title)}" width="100%" height="640" style="border: 0"></iframe>`;
  if (sectionOf(attributes) !== 'worksheets') return { link: base + fragment, iframe, element };
  return {
    sheets: base + fragment,
    key: base + fragmentOf({ ...attributes, paper: 'key' }),
    iframe,
  };
}
