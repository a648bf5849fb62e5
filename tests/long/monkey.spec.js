// Thousands of seeded actions, good and broken. Whatever they were, a picture depends on its state alone.
import fc from 'fast-check';
import { desktop, expect, phone, test } from '../browser/support.js';

const { array, constantFrom, integer, oneof, record } = fc;
const broken = constantFrom(
  '',
  ' ',
  'NaN',
  '-1',
  '1e400',
  '0.5',
  '<b>',
  '%',
  'cell:9,2',
  '1,,2',
  '[',
  'human',
);
const row = oneof(
  { weight: 12, arbitrary: array(integer({ min: -99, max: 999 }), { minLength: 1, maxLength: 7 }) },
  {
    weight: 3,
    arbitrary: array(integer({ min: -99, max: 999 }), { minLength: 13, maxLength: 16 }),
  },
  array(integer({ min: -1e9, max: 1e9 }), { minLength: 33, maxLength: 150 }),
).map(String);
const strategy = constantFrom('optimal', 'greedy', 'random', 'anti-greedy', 'parity', 'human');
const step = oneof(integer({ min: -2, max: 40 }), constantFrom('end', 'filled', 'cell:0,1', 700));
const values = {
  game: constantFrom(
    '',
    '',
    '',
    '',
    'stone-game-ii',
    'stone-game-iii',
    'stone-game-vii',
    'nim',
    'can-i-win',
  ),
  stones: oneof(integer({ min: 0, max: 30 }), fc.maxSafeNat()),
  take: array(integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 }).map(String),
  max: integer({ min: 1, max: 14 }),
  target: integer({ min: 0, max: 60 }),
  nums: row,
  step,
  mode: constantFrom('watch', 'watch', 'challenge', 'compare', 'practice', 'check'),
  method: constantFrom('table', 'recursion', 'memo', 'rolling', 'linear'),
  order: constantFrom('length', 'rows', 'columns', 'top-down'),
  layout: constantFrom('grid', 'pyramid'),
  heat: constantFrom('lead', 'end'),
  code: constantFrom('none', 'none', 'cpp'),
  first: strategy,
  second: strategy,
  seed: integer(),
  from: oneof(constantFrom(''), step),
  panels: constantFrom('', '', 'table controls', 'row explanation log'),
  speed: constantFrom(1, 500),
};
const setting = oneof(
  ...Object.entries(values).map(([name, good]) =>
    oneof({ weight: 5, arbitrary: good }, broken).map((value) => [name, value]),
  ),
);
const action = oneof(
  { weight: 4, arbitrary: record({ attribute: setting }) },
  { weight: 3, arbitrary: record({ seek: step }) },
  { weight: 4, arbitrary: record({ click: fc.nat() }) },
  record({ address: array(setting, { maxLength: 5 }) }),
  record({ width: integer({ min: 0, max: 1400 }) }),
);

/** In the browser. */
async function perform(element, actions) {
  for (const { attribute, seek, click, address, width } of actions) {
    const targets = element.shadowRoot.querySelectorAll(
      'button:not(.code *), [data-cell]:nth-child(2)',
    );
    if (attribute) element.setAttribute(...attribute);
    if (seek !== undefined) element.step = seek;
    if (click !== undefined) targets[click % targets.length]?.click();
    if (width !== undefined) element.style.width = `${width}px`;
    if (address) {
      location.hash = ['editable', ...address.map((pair) => pair.join('='))].join('&');
      await new Promise((resolve) => setTimeout(resolve));
    }
    await element.ready;
  }
  element.style.width = '';
}

/** In the browser: where each board is scrolled to. */
function scrollsOf({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll('.scroller')].map((it) => [it.scrollLeft, it.scrollTop]);
}

/** In the browser. A large picture is drawn only around the view, so the views are made the same. */
async function pictureOf(element, scrolls) {
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const settle = async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await element.ready;
  };
  await settle();
  all('.scroller').forEach((scroller, at) => scroller.scrollTo(...scrolls[at]));
  await settle();
  const markup = ({ outerHTML }) => outerHTML.replace(/<!--.*?-->/gs, '');
  return {
    fixed: all('.side, .game, .cover, .trail, .arrow, .code .running').map(markup),
    heat: all('canvas').map((canvas) => canvas.toDataURL()),
    marked: all('.board [data-mark]').map(markup),
  };
}

for (const [seed, viewport] of [
  [1, desktop],
  [2, phone],
]) {
  test(`1,500 random actions from seed ${seed} end in the picture of a fresh load`, async ({
    app,
    page,
    context,
  }) => {
    test.slow();
    const fresh = await context.newPage();
    for (const each of [page, fresh]) {
      await each.emulateMedia({ reducedMotion: 'reduce' });
      await each.setViewportSize(viewport);
    }
    await page.bringToFront();
    await app.open();
    const actions = fc.sample(action, { seed, numRuns: 1500, unbiased: true });
    const seeks = fc.sample(record({ seek: step }), { seed, numRuns: 30 });

    for (let round = 0; round < 6; round++) {
      await app.element.evaluate(perform, actions.splice(0, 250));
      // A learner's progress and a zoom are not in the address. Another mode starts without them.
      await app.set({ mode: 'challenge' });
      await app.set({ mode: 'practice' });
      await app.set({ mode: round % 3 ? 'watch' : 'compare', first: '', second: '' });
      await app.element.evaluate(perform, seeks.splice(0, 5));
      const state = await app.element.evaluate((element, names) => {
        element.pause();
        return names.map((name) => `${name}=${encodeURIComponent(element[name] ?? '')}`).join('&');
      }, Object.keys(values));

      await fresh.goto('about:blank');
      await fresh.goto(`${page.url().split('#')[0]}#${state}`);
      const pictures = [];
      const scrolls = await app.element.evaluate(scrollsOf);
      for (const each of [page, fresh]) {
        const dismiss = each.getByRole('button', { name: 'Dismiss' });
        await each.locator('predict-the-winner').evaluate(({ ready }) => ready);
        if (await dismiss.count()) await dismiss.dispatchEvent('click');
        pictures.push(await each.locator('predict-the-winner').evaluate(pictureOf, scrolls));
      }
      const [used, loaded] = pictures;
      expect(used, state).toEqual(loaded);
    }
  });
}
