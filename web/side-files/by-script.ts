// How the classic script and the page fetch a file that lies beside them.
const ownScript = typeof document === 'undefined' ? null : document.currentScript;
const { src, nonce } = (ownScript ?? {}) as Partial<HTMLScriptElement>;

/** Where the classic script came from. A module and an inlined script have no address. */
export const ownAddress = src ?? '';

export function fetchSideFile(name: string): Promise<unknown> {
  const script = document.createElement('script');
  return new Promise((onload, onerror) => {
    const { href } = new URL(`predict-the-winner.${name}.js`, ownAddress || location.href);
    document.head.append(Object.assign(script, { src: href, nonce, onload, onerror }));
  }).finally(() => {
    script.remove();
  });
}
