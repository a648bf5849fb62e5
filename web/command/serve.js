import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const preferredPort = 4860;

/** The page, and the scripts and notices beside it. */
const served =
  /^\/((index|article)\.html|predict-the-winner(\.[\w-]+)*\.js|LICENSE|THIRD-PARTY-NOTICES\.txt)?$/;
const types = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
]);

/**
 * Serves the built page and scripts to this machine only, and gives the address.
 * @param {string} folder
 * @returns {Promise<string>}
 */
export function serve(folder, port = Number(process.env.PORT ?? preferredPort)) {
  const server = createServer((request, response) => {
    const match = served.exec(request.url?.split('?')[0] ?? '');
    const notFound = () => response.writeHead(404).end('Not found');
    if (!match) {
      notFound();
      return;
    }
    const [, name = 'index.html'] = match;
    const headers = {
      'content-type': `${types.get(extname(name)) ?? 'text/plain'}; charset=utf-8`,
      'cache-control': 'no-cache',
    };
    readFile(join(folder, name)).then(
      (body) => response.writeHead(200, headers).end(body),
      notFound,
    );
  });

  return new Promise((resolve, reject) => {
    server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
      if (error.code === 'EADDRINUSE') server.listen(0, '127.0.0.1');
      else reject(error);
    });
    server.on('listening', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve(`http://127.0.0.1:${String(address.port)}/`);
    });
    server.listen(port, '127.0.0.1');
  });
}
