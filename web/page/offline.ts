// The page can save a copy of itself that opens on a given view.
import { arrival } from '../side-files/in-page.js';

/** As the file has them, before the page or a browser's extension has added to them. */
const emptyRoot = document.documentElement.cloneNode();
const inHead = [...document.head.childNodes];
const selector = 'meta[name=ptw-view]';

/** The fragment that this copy of the page was saved with. */
export const savedView = document.querySelector<HTMLMetaElement>(selector)?.content ?? '';

export async function offlineCopy(fragment: string): Promise<string> {
  await arrival();
  const root = emptyRoot.cloneNode() as HTMLElement;
  const append = (name: string, nodes: Iterable<Node>): void => {
    const copies = Array.from(nodes, (node) => node.cloneNode(true));
    root.appendChild(document.createElement(name)).append(...copies);
  };
  append('head', inHead);
  append('body', document.querySelectorAll('#shipped'));
  root.querySelector(selector)?.setAttribute('content', fragment);
  return `<!doctype html>\n${root.outerHTML}\n`;
}
