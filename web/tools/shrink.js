// Everything that makes the bundles smaller. The script has a size to keep.
import { transform } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { root } from '../../wasm/tools/shell.js';

/**
 * esbuild leaves the spaces in custom properties and around slashes.
 * @param {string} css
 */
export async function minifyCss(css) {
  const { code } = await transform(css, { loader: 'css', minify: true });
  return code.trim().replace(/("[^"]*")|(?<=[:,/]) | (?=\/)/g, '$1');
}

/** @type {import('esbuild').Plugin} */
export const cssAsText = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifyCss(readFileSync(path, 'utf8')),
      loader: 'text',
    }));
  },
};

/**
 * Minifiers leave the layout of Lit's templates. No text of a view depends on it, so all lines are
 * joined but those that end in a comment.
 * @type {import('esbuild').Plugin}
 */
export const unindent = {
  name: 'unindent',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/](views|page)[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/(?<!\/\/.*)\n */g, ' '),
      loader: 'ts',
    }));
  },
};

/**
 * Of d3's hierarchies only the tree layout is used. A bundler would keep the treemap layouts, which
 * are made with calls, and every method of a node.
 * @type {import('esbuild').Plugin}
 */
export const onlyTrees = {
  name: 'only-trees',
  setup(bundler) {
    bundler.onLoad({ filter: /d3-hierarchy/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replaceAll('= (function custom', '= /* @__PURE__ */ (function custom')
        .replace(/^ +(count|each|find|sum|sort|path|leaves|links|copy): node_\1,$/gm, ''),
    }));
  },
};

/** Where the names stand that cross a bundle's edge: to hosts, the engine, the DOM. */
const interfaces = [
  'wasm/types.ts',
  'wasm/engine.d.ts',
  'web/element/element.ts',
  'node_modules/typescript/lib/lib.dom.d.ts',
  'node_modules/@lit/reactive-element/reactive-element.d.ts',
];

/** The same, for the classic script and its language files. */
const catalogues = ['web/words/languages/en.ts', 'wasm/messages.ts'];

/** CamelCase, but for the globals that Lit shares with its other copies. */
const camelCase = /^(?!lit[A-Z]|reactiveElement|nativeShadow)[a-z]+[A-Z]/;
/** Frequent in the state and the drawings, and in no interface. */
const ownWords =
  /^(settings|playback|preparation|inspected|magnitude|narration|emphasis|activity|shapes|zooms|dwell|panel|humans|undoable|moment|running|arithmetic|games|answered|overlay|spec|large|scene|said|drafts)$/;
const shortened = new RegExp(`${camelCase.source}|${ownWords.source}`);

/**
 * Terser finds a few kilobytes that esbuild does not. It also shortens each of those properties that
 * is in no interface and is never spelt as a string.
 * @param {string} code
 * @param {{ module: boolean, preamble: string, sharesWords: boolean }} options
 */
export async function minifyScript(code, { module, preamble, sharesWords }) {
  const texts = [...interfaces, ...(sharesWords ? catalogues : [])].map((file) =>
    readFileSync(join(root, file), 'utf8'),
  );
  const names = texts.flatMap((text) => text.match(/\b[a-z]+[A-Z]\w*/g) ?? []);
  const strings = code.match(/(?<=["'`])\w+(?=["'`])/g) ?? [];
  const minified = await minify(code, {
    ecma: 2020,
    module,
    compress: {
      passes: 2,
      keep_fargs: false,
      lhs_constants: false,
      pure_getters: true,
      unsafe_arrows: true,
      unsafe_methods: true,
    },
    mangle: {
      properties: { regex: shortened, reserved: [...new Set([...names, ...strings])] },
    },
    format: { preamble },
  });
  return minified.code ?? '';
}
