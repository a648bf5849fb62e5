// Finds a Chromium for the tests, installing one if there is none.
import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { SetupError, attempt, findProgram } from '../../wasm/tools/shell.js';

/** Chromium with no windows of its own, which opens a page in less than half the time. */
const shell = 'chromium-headless-shell';

/**
 * Where macOS keeps the program of an application, which it does not put on the PATH.
 * @param {string} name
 */
export const onMac = (name, program = name) =>
  `/Applications/${name}.app/Contents/MacOS/${program}`;

/** The one named by PTW_CHROMIUM, or an installed one, or Playwright's own. */
export function findChromium() {
  const installed = findProgram(shell, 'chromium', 'chromium-browser', 'google-chrome');
  const elsewhere = [onMac('Chromium'), onMac('Google Chrome'), chromium.executablePath()];
  return process.env.PTW_CHROMIUM ?? installed ?? elsewhere.find(existsSync);
}

/**
 * Installs Debian packages, where that needs no password.
 * @param {string[]} names
 */
export function aptInstall(...names) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    attempt('apt-get', ['update', '-qq']) && attempt('apt-get', ['install', '-qqy', ...names], env)
  );
}

export function installChromium() {
  if (process.env.PTW_CHROMIUM ?? findProgram(shell)) return;
  if (!aptInstall(shell) && !findChromium() && !aptInstall('chromium')) {
    console.log('Installing Chromium…');
    attempt(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium']);
  }
  if (!findChromium()) {
    throw new SetupError(
      'The tests need Chromium. Run `sudo apt install chromium`, or set PTW_CHROMIUM to its path.',
    );
  }
}
