import { test as base } from '@playwright/test';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../wasm/tools/shell.js';
import { expect } from '../browser/expect.js';
import { hostsPage, snippetsIn } from '../tools/snippets.js';

export { expect };

export const script = 'dist/predict-the-winner.js';

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The snippets under a heading of the manual, by language. Each is taken when it is read. */
export function recipe(wanted) {
  const snippets = snippetsIn(hostsPage).filter(({ heading }) => heading === wanted);
  if (snippets.length === 0) throw new Error(`${hostsPage} has no snippet under "${wanted}".`);
  const getters = snippets.map(({ language, take }) => [language, { get: take }]);
  return Object.defineProperties({}, Object.fromEntries(getters));
}

export function pythonProgram(name) {
  if (!process.env.PTW_PYTHON_HOSTS) throw new Error('Run these through `npm run test:hosts`.');
  return join(process.env.PTW_PYTHON_HOSTS, name);
}

/** An author's folder, outside the project so that nothing of the project's is found by chance. */
class Site {
  folder = mkdtempSync(join(tmpdir(), 'ptw-host-'));
  #server;

  path(name) {
    return join(this.folder, name);
  }

  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** Copies a file or folder of the project. */
  copy(source, name) {
    cpSync(resolve(root, source), this.path(name), { recursive: true });
  }

  run(program, args, folder = '.') {
    return promisify(execFile)(program, args, { cwd: this.path(folder) });
  }

  /** Serves one of its folders to this machine only, and gives the address. */
  async serve(folder = '.', headers = {}) {
    this.#server = createServer((request, response) => {
      const file = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
      const type = types[extname(file)] ?? 'application/octet-stream';
      readFile(this.path(join(folder, file))).then(
        (body) => response.writeHead(200, { 'content-type': type, ...headers }).end(body),
        () => response.writeHead(404).end(),
      );
    });
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${this.#server.address().port}/`;
  }

  remove() {
    this.#server?.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, maxRetries: 3 });
  }
}

/** The element in a page or a frame, as a reader meets it. */
export class Embedded {
  constructor(scope) {
    this.element = scope.locator('predict-the-winner');
    this.headline = this.element.locator('.headline');
    this.field = this.element.getByRole('textbox', { name: 'Row of numbers' });
    this.next = this.element.getByRole('button', { name: 'Next step', exact: true });
  }

  get(name) {
    return this.element.evaluate((element, name) => element[name], name);
  }

  async expectStep(step) {
    await expect(this.element).toHaveJSProperty('step', step);
  }

  /** Checks that the recipe's row arrived, and that a click shows its first step. */
  async expectToStep(nums = [4, 7, 2, 9]) {
    await expect(this.next).toBeVisible();
    expect(await this.get('nums')).toEqual(nums);
    await this.expectStep(0);
    const start = await this.headline.textContent();
    await this.next.click();
    await this.expectStep(1);
    await expect(this.headline).not.toHaveText(start);
  }

  /** Types a row key by key, so that the host's shortcuts have their chance to interfere. */
  async expectToTake(text, nums) {
    await this.field.clear();
    await this.field.pressSequentially(text);
    await expect(this.field).toHaveValue(text);
    await this.field.press('Enter');
    await expect.poll(() => this.get('nums')).toEqual(nums);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  site: async ({}, use) => {
    const site = new Site();
    await use(site);
    site.remove();
  },
  /** Its test also fails on an uncaught error. */
  embedded: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(new Embedded(page));
    expect(errors).toEqual([]);
  },
});
