// Three browsers behind the few actions that a journey needs. Clicks and keys are real ones.
import { chromium, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { findChromium } from '../tools/browser.js';
import { findFirefox } from './setup.js';

const viewport = { width: 1280, height: 720 };

/** Puppeteer's pages and Playwright's agree in this much. */
const driverOf = (browser, page) => ({
  open: (url) => page.goto(url),
  run: (action, argument) => page.evaluate(action, argument),
  click: ({ x, y }) => page.mouse.click(x, y),
  type: (text) => page.keyboard.type(text),
  press: (key) => page.keyboard.press(key),
  close: () => browser.close(),
});

// Playwright drives only its own build of Firefox; Puppeteer drives any.
export async function firefox(printedFile) {
  const printer = 'print.printer_Mozilla_Save_to_PDF';
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: viewport,
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      ...(printedFile && {
        'print.always_print_silent': true,
        print_printer: 'Mozilla Save to PDF',
        [`${printer}.print_to_file`]: true,
        [`${printer}.print_to_filename`]: printedFile,
      }),
    },
  });
  return driverOf(browser, await browser.newPage());
}

/** In the browser. Apple's WebKit gives the focus of a click on a button to what lies around it. */
function focusAsAppleDoes() {
  addEventListener('mousedown', (event) => {
    const path = event.composedPath().filter((target) => target instanceof Element);
    const target = path.find((it) =>
      it.matches('button, summary, select, input, textarea, [tabindex]'),
    );
    if (!target?.matches(':is(button, summary):not([tabindex])')) return;
    event.preventDefault();
    const around = path.slice(path.indexOf(target) + 1).find((it) => it.matches('[tabindex]'));
    if (around) around.focus({ preventScroll: true });
    else document.activeElement.blur();
  });
}

export async function chromiumWithAppleFocus() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport });
  await page.addInitScript(focusAsAppleDoes);
  return driverOf(browser, page);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const codes = { Tab: '\ue004', Enter: '\ue007', Escape: '\ue00c', PageDown: '\ue00f' };

/** WebKitGTK, over plain WebDriver. */
export async function webkit() {
  const port = await freePort();
  const args = ['--auto-servernum', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const server = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  const send = async (path, body, method = 'POST') => {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  await expect(() => send('/status', undefined, 'GET')).toPass({ timeout: 30_000 });
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, { width: 1280, height: 900 });
  const act = (type, actions) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const strike = (values) =>
    act(
      'key',
      values.flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]),
    );
  return {
    open: (url) => send(`${session}/url`, { url }),
    run: (action, argument = null) =>
      send(`${session}/execute/sync`, {
        script: `return (${action})(...arguments)`,
        args: [argument],
      }),
    click: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) => strike([...text.replaceAll('\n', codes.Enter)]),
    press: (key) => strike([codes[key]]),
    close: () => send(session, undefined, 'DELETE').finally(() => process.kill(-server.pid)),
  };
}
