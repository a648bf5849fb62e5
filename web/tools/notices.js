// The licences of the other people's code that dist/ holds.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/tools/shell.js';

/** @param {string[]} path */
const read = (...path) => readFileSync(join(root, ...path), 'utf8').trim();

/**
 * These come as one file with their own dependencies inside, where the bundler cannot see them.
 * @type {Record<string, string[] | undefined>}
 */
const prebundled = { jszip: ['lie', 'immediate', 'setimmediate', 'pako'] };

/** @param {string} name */
function licenceOf(name) {
  // These packages have no licence file, and hold more than their own code.
  if (name === '@yowasp/clang') return read('web/runner/clang-notices.txt');
  if (name === 'pyodide') return read('web/runner/python-notices.txt');
  const hosts = Object.keys(prebundled).filter((host) => prebundled[host]?.includes(name));
  const nested = hosts.map((host) => join('node_modules', host, 'node_modules', name));
  const folder = nested.find((own) => existsSync(join(root, own))) ?? join('node_modules', name);
  const file = readdirSync(join(root, folder)).find((candidate) => /^licen[cs]e/i.test(candidate));
  if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
  return `${name}\n\n${read(folder, file)}`;
}

/**
 * Starts with our own licence.
 * @param {Iterable<string>} inputs The paths of every file that was bundled.
 */
export function noticesFor(inputs) {
  const names = [...inputs]
    .flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [])
    .flatMap((name) => [name, ...(prebundled[name] ?? [])]);
  const licences = [...new Set(names)].sort().map(licenceOf);
  const all = [
    `Predict the Winner\n\n${read('LICENSE')}`,
    ...licences,
    read('wasm/engine-notices.txt'),
  ];
  return `${all.join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
