// Names the side files, and tells each kind of bundle how to fetch them.
import { join } from 'node:path';
import { root } from '../../wasm/tools/shell.js';
import { compilerPartNames } from '../side-files/compiler-parts.js';

/** Each is made from the file of its name in web/side-files. These lie beside the script. */
export const sideFileNames = ['editor', 'runner', 'python', 'cpp'];

/** These are written into the page, in the order in which a reader may need them. */
export const insidePage = ['translations', 'editor', 'runner', 'slides'];

/** Every path is written out, so that an author's bundler finds the files. */
function importingModule() {
  const imports = [...sideFileNames, ...compilerPartNames].map(
    (name) => `'${name}': () => import('../predict-the-winner.${name}.js')`,
  );
  return `const imports = {${imports.join()}};
    export const fetchSideFile = (name) => imports[name]();`;
}

/** @type {import('esbuild').Plugin} */
export const sideFilesPlugin = {
  name: 'side-files',
  setup(bundler) {
    const namespace = 'side-files';
    bundler.onResolve({ filter: /^ptw:fetch-side-file$/ }, ({ path }) => {
      const { format, alias } = bundler.initialOptions;
      if (format === 'esm') return { path, namespace };
      return { path: join(root, alias?.[path] ?? 'web/side-files/by-script.ts') };
    });
    bundler.onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace }, () => ({ contents: importingModule() }));
  },
};
