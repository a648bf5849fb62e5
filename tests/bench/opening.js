// Measures how long the page takes to open, at 1280×720.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { medians } from './timing.js';

/** Lighthouse's "slow 4G": 1.6 Mbit/s, and 150 ms there and back. */
const slowNetwork = {
  offline: false,
  latency: 150,
  downloadThroughput: 2e5,
  uploadThroughput: 9e4,
};

export const conditions = {
  'from a disk': { rounds: 15, slowdown: 1 },
  'with a slow processor': { rounds: 7, slowdown: 4 },
  'with a slow processor and connection': { rounds: 3, slowdown: 4, network: slowNetwork },
};

/** In the browser, before the page. Times count from the start of navigation. */
function watchOpening() {
  const isDrawn = () =>
    document.querySelector('predict-the-winner:not([hidden])')?.shadowRoot?.querySelector('.coin');
  const painted = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      for (const { startTime } of list.getEntriesByName('first-contentful-paint'))
        resolve(startTime);
    }).observe({ type: 'paint', buffered: true });
  });
  window.opening = (async () => {
    do await new Promise(requestAnimationFrame);
    while (!isDrawn());
    await new Promise((resolve) => setTimeout(resolve));
    return { playable: performance.now(), painted: await painted };
  })();
}

async function timeOnce(page, address, { slowdown, network }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  if (network) await session.send('Network.emulateNetworkConditions', network);
  await page.addInitScript(watchOpening);
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate(() => window.opening).finally(() => page.close());
}

/** Serves each file gzipped, as a web host does, under its place in the list. */
async function serve(files) {
  const bodies = files.map((file) => gzipSync(readFileSync(file)));
  const headers = { 'content-type': 'text/html', 'content-encoding': 'gzip' };
  const server = createServer(({ url }, response) =>
    response.writeHead(200, headers).end(bodies[url.slice(1)]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** The median times of each file. They take turns, so that a slow spell hits them all. */
export async function openingTimes(newPage, files, fragment, condition) {
  const server = await serve(files);
  const addressOf = (file, at) =>
    condition.network ? `http://127.0.0.1:${server.address().port}/${at}` : pathToFileURL(file);
  const loads = files.map(() => []);
  for (let round = 0; round < condition.rounds; round++) {
    for (const [at, file] of files.entries())
      loads[at].push(await timeOnce(await newPage(), addressOf(file, at) + fragment, condition));
  }
  server.close().closeAllConnections();
  return loads.map(medians);
}
