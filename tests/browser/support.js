import { test as base } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect } from './expect.js';

export { expect };

export const pageUrl = new URL('../../dist/index.html', import.meta.url).href;
export const script = readFileSync(new URL('../../dist/predict-the-winner.js', import.meta.url));
export const phone = { width: 375, height: 667 };
export const desktop = { width: 1280, height: 720 };
export const strictPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Before a page opens: keeps hold of the engine's memory, for `engineMemory`. */
export function watchEngine(page) {
  return page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const started = await instantiate(...args);
      const exported = Object.values(started.instance.exports);
      window.engineMemory = exported.find((value) => value instanceof WebAssembly.Memory);
      return started;
    };
  });
}

/** In bytes. It never shrinks, so this is also its peak. */
export function engineMemory(page) {
  return page.evaluate(() => window.engineMemory.buffer.byteLength);
}

/** The page as a person meets it. */
class App {
  constructor(page) {
    this.page = page;
    this.element = page.locator('predict-the-winner').first();
    this.field = page.getByRole('textbox', { name: 'Row of numbers' });
    this.headline = page.locator('.headline');
    this.side = page.locator('.side');
    this.explanation = page.locator('.explanation');
  }

  /** Opens the page from file://. */
  async open(fragment = 'mode=watch') {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(`${pageUrl}#${fragment}`);
    await this.#allReady();
  }

  /** Follows a link within the page, which is far quicker than opening it again. */
  async visit(fragment) {
    if (!this.page.url().startsWith(pageUrl)) return this.open(fragment);
    await this.page.evaluate(async (hash) => {
      const changed = new Promise((resolve) => addEventListener('hashchange', resolve));
      location.hash = hash;
      await changed;
    }, fragment);
    return this.#allReady();
  }

  /** Scrolls through the whole lesson, so that each of its illustrations is drawn. */
  async readLesson() {
    await this.page.locator('.lesson > :last-child').scrollIntoViewIfNeeded();
    await expect(this.page.locator('.lesson .room')).toHaveCount(0);
    await this.#allReady();
  }

  /** Opens an author's page that loads the classic script. No request leaves the browser. */
  async host(body, policy = strictPolicy) {
    const html = `<!doctype html><html lang="en"><title>Host</title><script src="/ptw.js"></script>${body}`;
    const headers = { 'content-security-policy': policy };
    await this.page.route('http://localhost/**', (route) => {
      const [file] = /[^/]*\.js$/.exec(route.request().url()) ?? [];
      if (!file) return route.fulfill({ body: html, contentType: 'text/html', headers });
      // Any name gives the script, but for those of its language files.
      const body = /\..*\./.test(file) ? readFileSync(new URL(file, pageUrl)) : script;
      return route.fulfill({ body, contentType: 'text/javascript' });
    });
    await this.page.goto('http://localhost/');
    await this.#allReady();
  }

  #allReady() {
    return this.page.evaluate(() =>
      Promise.all([...document.querySelectorAll('predict-the-winner')].map(({ ready }) => ready)),
    );
  }

  get(name) {
    return this.element.evaluate((element, name) => element[name], name);
  }

  set(properties) {
    return this.element.evaluate(
      (element, values) => Object.assign(element, values).ready,
      properties,
    );
  }

  /** Starts to note an event. Gives a function for the details of those that have come. */
  async record(name) {
    const details = await this.element.evaluateHandle((element, name) => {
      const seen = [];
      element.addEventListener(name, ({ detail }) => seen.push(detail));
      return seen;
    }, name);
    return () => details.jsonValue();
  }

  button(name) {
    const notATab = this.page.locator(':not(.tabs > *)');
    return this.page.getByRole('button', { name, exact: true }).and(notATab);
  }

  tab(name) {
    return this.page.locator('.tabs').getByRole('button', { name, exact: true });
  }

  /** Opens a menu, and clicks the choice whose name starts so. */
  async pick(title, name) {
    await this.menu(title).click();
    await this.page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  }

  /** Goes to a game's lesson, by way of the path. */
  async openGame(title) {
    await this.page.locator('.to-path').click();
    await this.page
      .locator('.game-face', { has: this.page.getByText(title, { exact: true }) })
      .click();
  }

  /** Opens Share, with its rarer exports unfolded. */
  async share() {
    await this.button('Share').click();
    await this.page.getByRole('dialog').locator('summary', { hasText: 'More' }).click();
  }

  /** The text that Share gives under one name of its switch. */
  async snippet(name) {
    await this.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    return this.page.getByRole('textbox', { name, exact: true }).inputValue();
  }

  menu(title) {
    return this.page.locator('summary', { hasText: title });
  }

  /** The cell that pointers and keys meet. */
  cell(i, j) {
    return this.page.locator(`[data-cell="cell:${i},${j}"]`);
  }

  /** The drawn things that match a selector, as `{ 'cell:0,1': '+4' }`. */
  drawn(selector) {
    return this.page
      .locator(`${selector}[data-mark]`)
      .evaluateAll((marked) =>
        Object.fromEntries(
          marked.map((it) => [it.dataset.mark, (it.querySelector('.value') ?? it).textContent]),
        ),
      );
  }

  /** The markup of the stage, once nothing moves. */
  async picture() {
    await expect(this.page.locator('.flier')).toHaveCount(0);
    return this.page
      .locator('.stage')
      .evaluate((stage) => stage.innerHTML.replace(/<!--.*?-->/g, ''));
  }

  /** An open menu is checked alone, since it is meant to cover what lies under it. */
  async expectAccessible(part = this.page.locator('html')) {
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe);
    const { violations } = await part.evaluate((element) =>
      window.axe.run(element, {
        resultTypes: ['violations'],
        rules: { 'target-size': { enabled: true } },
      }),
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

/** Every test also fails on an uncaught error, or on anything that a policy blocks. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});

/** Clicks a button, and gives the file that it saves. */
export async function download(app, name) {
  const [file] = await Promise.all([
    app.page.waitForEvent('download', { timeout: 60_000 }),
    app.button(name).click(),
  ]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return { bytes: readFileSync(path), url: pathToFileURL(path).href };
}
