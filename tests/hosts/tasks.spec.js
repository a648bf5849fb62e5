// The main tasks of a learner, a teacher and an author, by keyboard alone, in three browsers.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { extractText } from 'unpdf';
import { pageUrl } from '../browser/support.js';
import { js, wrongSign } from '../programs/class.js';
import { chromiumWithAppleFocus, firefox, webkit } from './drivers.js';

/** In the browser. */
function nameInFocus() {
  let focused = document.activeElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const isControl = focused.matches('button, summary, a, textarea, input');
  return isControl ? (focused.getAttribute('aria-label') ?? focused.textContent).trim() : '';
}

/** In the browser: all the text of the page, with the values of its fields. */
function textOfPage() {
  const roots = [...document.querySelectorAll('predict-the-winner')].map((it) => it.shadowRoot);
  const parts = [document, ...roots].flatMap((root) => [
    ...root.querySelectorAll('.page, dialog, .frame, textarea'),
  ]);
  return parts
    .map((it) => it.value ?? it.innerText)
    .join(' ')
    .replace(/\s+/g, ' ');
}

/** In the browser. A driver cannot work the system's dialogs for files. */
function handIn(files) {
  const list = new DataTransfer();
  for (const [name, text] of Object.entries(files)) list.items.add(new File([text], name));
  const input = Object.assign(document.querySelector('.marking input'), { files: list.files });
  input.dispatchEvent(new Event('change'));
}

async function atKeyboard(start, work) {
  const browser = await start();
  const sees = (text) =>
    expect.poll(() => browser.run(textOfPage), { timeout: 60_000 }).toContain(text);
  const reach = async (name) => {
    for (let presses = 0; presses < 80; presses++) {
      await browser.press('Tab');
      if ((await browser.run(nameInFocus)).startsWith(name)) return;
    }
    throw new Error(`Tab does not reach ${name}.`);
  };
  const use = async (...names) => {
    for (const name of names) {
      await reach(name);
      await browser.press('Enter');
    }
  };
  const open = async (fragment, text) => {
    await browser.open('about:blank');
    await browser.open(`${pageUrl}#${fragment}`);
    await sees(text);
  };
  await work({ ...browser, sees, reach, use, open }).finally(browser.close);
}

const pagesOf = async (pdf) => (await extractText(new Uint8Array(pdf))).text;

for (const [name, start] of Object.entries({ firefox, webkit, chromiumWithAppleFocus })) {
  test(`a learner plays, answers and watches in ${name}`, () =>
    atKeyboard(start, async ({ open, use, reach, type, sees }) => {
      await open('lesson&game=nim', 'You go first.');
      await use('Take 2 stones');
      await sees('The computer took');
      await open('lesson=period&game=nim', 'Which piles lose?');
      await reach('Your answer');
      await type('12\n');
      await sees('It is 12.');
      await open('game=nim', 'Who wins on a pile of 10?');
      await use('Stones: One more', 'Result');
      await sees('Player 1 wins.');
    }));

  test(`a teacher presents and marks in ${name}`, () =>
    atKeyboard(start, async ({ open, use, press, run, sees }) => {
      await open('plan=20&lesson=two', 'It is your turn on [4 1].');
      await press('PageDown');
      await sees('You end 3 ahead.');

      await open('mode=watch', 'Who wins');
      await use('Teach', 'Mark a class');
      await sees('Drop your class');
      await run(handIn, { 'ana.js': js(), 'ben.js': wrongSign.js });
      await sees('1 of 2 is right');
      await use('Show the class');
      await sees('Your table');
    }));

  test(`an author takes the markup and a figure in ${name}`, () =>
    atKeyboard(start, async ({ open, use, run, sees }) => {
      await open('game=nim&step=5', 'On a pile of 4');
      await run(() => {
        HTMLAnchorElement.prototype.click = () => undefined;
      });
      await use('Share', 'Element');
      await sees('<predict-the-winner game="nim"');
      await use('This step: PNG');
      await sees('Saved predict-the-winner-step.png.');
    }));
}

// WebKit's driver cannot print, and the browser tests print in Chromium.
for (const [paper, fragment, text, buttons, last] of [
  [
    'slides',
    'nums=1,5,2&from=4&to=6',
    'On [1 5]',
    ['Share', 'Slides: PDF'],
    'Player 1 ends 2 behind',
  ],
  [
    'worksheets',
    'worksheets=1&game=nim&sheets=3&paper=sheets',
    'Name',
    ['Print'],
    'A best first move',
  ],
]) {
  test(`Firefox prints three ${paper} on three pages`, async () => {
    const file = test.info().outputPath('printed.pdf');
    await atKeyboard(
      () => firefox(file),
      async ({ open, use }) => {
        await open(fragment, text);
        await use(...buttons);
        await expect
          .poll(() => existsSync(file) && readFileSync(file).includes('%%EOF'))
          .toBe(true);
      },
    );
    const pages = await pagesOf(readFileSync(file));
    expect(pages).toHaveLength(3);
    expect(pages[2]).toContain(last);
  });
}
