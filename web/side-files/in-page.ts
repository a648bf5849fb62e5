// How the page gets at a side file. Most lie in its own file as text, after its script, so that the
// browser neither waits for them nor compiles them before the first screen.
import { fetchSideFile as fetchBeside } from './by-script.js';

const holderOf = (name: string): Element | null =>
  document.querySelector(`script[data-side-file="${name}"]`);

/** Resolves once the page's file has arrived, or as much of it as a side file needs. */
export function arrival(name = ''): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (document.readyState === 'loading' && !holderOf(name)?.nextSibling) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(check);
    observer.observe(document.body, { childList: true, subtree: true });
    document.addEventListener('readystatechange', check, { once: true });
    check();
  });
}

export async function fetchSideFile(name: string): Promise<unknown> {
  await arrival(name);
  const text = holderOf(name)?.textContent;
  if (!text) return fetchBeside(name);
  document.head.appendChild(Object.assign(document.createElement('script'), { text })).remove();
  return undefined;
}
