import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of web/, lowest first. Each may import only from those before it. */
const layers = [
  'words',
  'drawing',
  'settings',
  'model',
  'narration',
  'side-files',
  'runner',
  'judge',
  'methods',
  'modes',
  'state',
  'views',
  'games',
  'element',
  'figures',
  'homework',
  'command',
  'page',
];

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const upwards = (folders) => ({
  regex: `(^|/)(${folders.join('|')})/`,
  message: 'Imports point one way: see docs/architecture.md.',
});
const pastTheWrapper = {
  regex: '/wasm/(?!(internal|index)\\.js$)',
  message: 'Reach the engine through wasm/internal.js.',
};

export default defineConfig(
  globalIgnores(['build*', 'dist', 'wasm/engine.js', 'wasm/engine.d.ts']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['wasm/**/*.{ts,js}', 'web/**/*.{ts,js}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/switch-exhaustiveness-check': 'error' },
  },
  // A listing is pasted into a judge, which calls its function.
  {
    files: ['build/listings/*/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-unused-vars': ['error', { vars: 'local' }] },
  },
  { files: ['wasm/**/*.{ts,js}'], rules: forbid(upwards(['web', 'tests'])) },
  layers.map((layer, index) => ({
    files: [`web/${layer}/**/*.ts`],
    rules: forbid(upwards([...layers.slice(index + 1), 'tools', 'tests']), pastTheWrapper),
  })),
  // A game may have bindings of its own, in a folder of the same name.
  {
    files: ['web/games/*/**/*.ts'],
    rules: forbid(upwards([...layers.slice(layers.indexOf('games') + 1), 'tools', 'tests']), {
      ...pastTheWrapper,
      regex: '/wasm/(?!(internal|[\\w-]+/index)\\.js$)',
    }),
  },
);
