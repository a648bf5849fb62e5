import { defineConfig } from '@playwright/test';
import browserTests from '../browser/playwright.config.js';

const { use } = browserTests;

export default defineConfig(browserTests, {
  testDir: '.',
  testMatch: '*.spec.js',
  outputDir: '../../build/host-tests',
  reporter: 'list',
  expect: { timeout: 15_000 },
  use: {
    launchOptions: {
      ...use.launchOptions,
      // Themes ask for web fonts; nothing may leave this machine.
      args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    },
  },
});
