// Bundles the sources into dist/. It never compiles the engine, which is in the repository.
import { build, transform } from 'esbuild';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runTool } from '../../wasm/tools/shell.js';
import { compilerPartNames } from '../side-files/compiler-parts.js';
import { shelved } from '../side-files/shelved.js';
import { packedCompiler } from './compiler.js';
import { languageScript, languagesPlugin, translations } from './languages.js';
import { noticesFor } from './notices.js';
import { insidePage, sideFileNames, sideFilesPlugin } from './side-files.js';

export const dist = join(root, 'dist');

const banner =
  '/*! Predict the Winner, MIT licence. Includes Lit (Copyright Google LLC, BSD-3-Clause) and other code: see THIRD-PARTY-NOTICES.txt. */';

/** @type {Set<string>} */
const bundledFiles = new Set();

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), 'utf8');

/** @param {string} css */
async function minifyCss(css) {
  return (await transform(css, { loader: 'css', minify: true })).code.trim();
}

/** @type {import('esbuild').Plugin} */
const cssAsText = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifyCss(readFileSync(path, 'utf8')),
      loader: 'text',
    }));
  },
};

/** @type {import('esbuild').BuildOptions} */
export const common = {
  absWorkingDir: root,
  bundle: true,
  // Older than the browsers that are supported, so that those can run far enough to say so.
  target: ['es2022', 'safari15'],
  plugins: [cssAsText, languagesPlugin, sideFilesPlugin],
};

/**
 * One file's code with all its imports.
 * @param {string | import('esbuild').StdinOptions} entry A path, or the source itself.
 * @param {import('esbuild').BuildOptions} [options]
 */
async function bundled(entry, options) {
  const source = typeof entry === 'string' ? { entryPoints: [entry] } : { stdin: entry };
  const { outputFiles, metafile } = await build({
    ...common,
    ...source,
    format: 'iife',
    ...options,
    minify: true,
    banner: { js: banner },
    legalComments: 'none',
    write: false,
    metafile: true,
  });
  for (const file of Object.keys(metafile.inputs)) bundledFiles.add(file);
  return outputFiles[0]?.text ?? '';
}

/** @type {import('esbuild').Plugin} */
const workersAsText = {
  name: 'workers-as-text',
  setup(bundler) {
    const namespace = 'worker';
    bundler.onResolve({ filter: /^ptw:worker\// }, ({ path }) => ({ path, namespace }));
    bundler.onLoad({ filter: /./, namespace }, async ({ path }) => ({
      contents: await bundled(`${path.replace('ptw:', 'web/runner/')}/main.ts`, {
        globalName: 'worker',
        target: 'es2022',
        loader: { '.py': 'text' },
        // Clang asks for its files by this address, and the worker answers.
        define: path.endsWith('cpp') ? { 'import.meta.url': '"files:/"' } : {},
        // Pyodide asks for these only under Node, and a thread hides Node from it.
        external: ['node:*', 'ws'],
        logOverride: { 'empty-import-meta': 'silent', 'direct-eval': 'silent' },
      }),
      loader: 'text',
    }));
  },
};

/** @param {string} name */
async function sideFile(name) {
  const code = await bundled(`web/side-files/${name}.ts`, {
    globalName: 'content',
    // The library for slides asks for these only under Node.
    external: ['node:*'],
    loader: { '.wasm': 'base64', '.zip': 'base64' },
    plugins: [...(common.plugins ?? []), workersAsText],
  });
  return shelved(name, `()=>{${code};return content}`);
}

/**
 * A host's encoding cannot garble ASCII, and a browser holds it in half the memory.
 * @param {string} code
 */
function inAscii(code) {
  const escape = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[\u0080-\uffff]/g, escape);
}

/**
 * @param {string} name
 * @param {string} code
 */
function writeScript(name, code) {
  writeFileSync(join(dist, name), inAscii(code));
}

/**
 * Inside a script element, "<!--" would change how the rest is parsed.
 * @param {string} code
 */
const inlined = (code) => inAscii(code).replaceAll('<!--', '<\\x21--');

/**
 * Runs one of the source's modules in the build.
 * @param {string} entry
 * @returns {Promise<unknown>}
 */
async function imported(entry) {
  return import(
    `data:text/javascript,${encodeURIComponent(await bundled(entry, { format: 'esm' }))}`
  );
}

/** The page's colours are written into it, so that they hold before any script has run. */
async function pageCss() {
  const { themeCss } = /** @type {{ themeCss: string }} */ (
    await imported('web/drawing/palette.ts')
  );
  const entryPoints = ['web/page/page.css'];
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints,
    plugins: [],
    loader: { '.woff2': 'dataurl' },
    write: false,
    metafile: true,
  });
  for (const file of Object.keys(metafile.inputs)) bundledFiles.add(file);
  return minifyCss(themeCss + (outputFiles[0]?.text ?? ''));
}

/** @param {string} name */
async function sideFileInPage(name) {
  const code = inlined(await sideFile(name));
  return `<script type="text/plain" data-side-file="${name}">${code}</script>\n`;
}

export async function buildPage() {
  const [style, script, ...sideFiles] = await Promise.all([
    pageCss(),
    bundled('web/page/main.ts', { alias: { 'ptw:fetch-side-file': 'web/side-files/in-page.ts' } }),
    ...insidePage.map(sideFileInPage),
  ]);
  const { elementWords } = /** @type {typeof import('../words/languages/en.js')} */ (
    await imported('web/words/languages/en.ts')
  );
  // The page travels alone, and is built first, so these are the notices of what it holds.
  const notices = noticesFor(bundledFiles);
  const page = read('web/page/index.html')
    .replace('TOO_OLD', () => elementWords.noEngine)
    .replace(
      '<!-- notices -->',
      () => `<script type="text/plain" id="notices">\n${notices}</script>`,
    )
    .replace('<!-- side files -->', () => sideFiles.join(''))
    .replace('<!-- script -->', () => `<script>${inlined(script)}</script>`)
    .replace('<!-- style -->', () => `<style>${style}</style>`);
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, 'index.html'), page);
}

async function buildScripts() {
  writeScript('predict-the-winner.js', await bundled('web/element/define.ts'));
  for (const name of sideFileNames)
    writeScript(`predict-the-winner.${name}.js`, await sideFile(name));
  for (const tag of translations())
    writeScript(`predict-the-winner.${tag}.js`, await bundled(languageScript(tag)));
}

async function buildCompiler() {
  const packed = await packedCompiler();
  const size = Math.ceil(packed.length / compilerPartNames.length);
  compilerPartNames.forEach((name, index) => {
    const text = packed.subarray(index * size, (index + 1) * size).toString('base64');
    writeFileSync(join(dist, `predict-the-winner.${name}.js`), shelved(name, `()=>'${text}'`));
  });
}

/** The modules share one chunk, so a program that imports both starts one engine. */
async function buildModules() {
  await build({
    ...common,
    entryPoints: {
      solver: 'wasm/index.ts',
      element: 'web/element/index.ts',
      command: 'web/command/main.ts',
    },
    outdir: join(dist, 'modules'),
    format: 'esm',
    splitting: true,
    external: ['lit', 'node:*'],
  });
}

function buildTypes() {
  runTool('typescript/bin/tsc', ['--project', 'web/tools/tsconfig.types.json']);
  copyFileSync(join(root, 'wasm/engine.d.ts'), join(dist, 'types/wasm/engine.d.ts'));
}

export async function buildAll() {
  rmSync(dist, { recursive: true, force: true });
  await buildPage();
  await Promise.all([buildScripts(), buildModules(), buildCompiler()]);
  copyFileSync(join(root, 'docs/article.html'), join(dist, 'article.html'));
  copyFileSync(join(root, 'LICENSE'), join(dist, 'LICENSE'));
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), noticesFor(bundledFiles));
  buildTypes();
}
