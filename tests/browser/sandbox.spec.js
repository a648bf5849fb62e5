// What a program in the page cannot do.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { right, test } from './running.js';
import { expect } from './support.js';

test('a program has no network, no storage and no reach into the page', async ({ page, run }) => {
  const requests = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  server.on('upgrade', (request, socket) => socket.destroy(void requests.push(request.url)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const { message } = await run(`
    const attempts = {
      fetch: () => fetch('http://${host}/fetch', { mode: 'no-cors' }),
      request: () => { const it = new XMLHttpRequest(); it.open('GET', 'http://${host}/request', false); it.send(); },
      socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket('ws://${host}/socket'), { onopen, onerror })),
      module: () => import('http://${host}/module.js'),
      database: () => indexedDB.open('mine'),
      cache: () => caches.open('mine'),
      storage: () => localStorage.length,
      page: () => parent.document,
      message: () => postMessage('hello'),
      arithmetic: () => 1 + 1,
    };
    const allowed = [];
    for (const [name, attempt] of Object.entries(attempts))
      try { await attempt(); allowed.push(name); } catch {}
    function canWinNim() { throw new Error(allowed.join()); }`);
  await page.evaluate((host) => fetch(`http://${host}/page`, { mode: 'no-cors' }), host);
  server.close();
  expect(requests).toEqual(['/page']);
  expect(message).toBe('Error: arithmetic');
});

test('what one Python program changes, the next does not see', async ({ run }) => {
  test.slow();
  const marking = 'import math\nmath.mark = 1\ndef canWinNim(n): return n % 4';
  expect((await run(marking)).verdict).toBe('right');
  expect((await run(`${right.python} and not hasattr(math, 'mark')`)).verdict).toBe('right');
});
