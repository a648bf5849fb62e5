import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { copySources, outputOf, scratchFolder } from '../package/support.js';

const copy = scratchFolder();

test(
  'a fresh copy installs, builds, serves, and rebuilds on save',
  { timeout: 300_000 },
  async (t) => {
    copySources(copy);
    const server = spawn(process.execPath, ['web/tools/start.js', '--watch'], {
      cwd: copy,
      env: { ...process.env, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    t.after(() => server.kill());
    const printed = outputOf(server);

    const address = await printed(/http:\/\/127\.0\.0\.1:\d+\//);
    assert.match(await (await fetch(address)).text(), /Who wins on/);
    assert.equal((await fetch(`${address}package.json`)).status, 404);
    const part = await fetch(`${address}predict-the-winner.cpp.12.js`);
    assert.equal(part.status, 200);
    await part.body.cancel();

    const words = join(copy, 'web/words/languages/en.ts');
    writeFileSync(words, readFileSync(words, 'utf8').replace('Who wins on', 'Who is best on'));
    await printed(/Rebuilt/);
    assert.match(await (await fetch(address)).text(), /Who is best on/);
  },
);
