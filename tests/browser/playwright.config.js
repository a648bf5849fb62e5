import { defineConfig } from '@playwright/test';
import { findChromium } from '../tools/browser.js';

export default defineConfig({
  testDir: '..',
  testMatch: '{browser,long}/*.spec.js',
  outputDir: '../../build/browser-tests',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: 'dot',
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium() },
  },
});
