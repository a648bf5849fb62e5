import { expect, phone, test } from './support.js';

test('the switch changes every word, keeps the view, and goes into the address', async ({
  app,
  page,
}) => {
  await app.open('nums=1,5,2&step=end');
  await page.getByLabel('Language').selectOption('Español');
  await expect(app.headline).toShow('Jugador 2');
  await expect(page.getByRole('button', { name: 'Aprender' })).toBeVisible();
  await expect(page).toHaveURL(/#lang=es&nums=1,5,2&step=9$/);

  await page.reload();
  await page.locator('textarea').fill('1, x');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toShow('columna 4');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
});

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('the page offers Portuguese, unless the address names a language', async ({ app, page }) => {
    await app.open('mode=watch&lang=en');
    const offer = page.getByRole('button', { name: /português/i });
    await expect(offer).toHaveCount(0);
    await app.open();
    await offer.click();
    await expect(app.headline).toShow('Quem');
    await expect(offer).toHaveCount(0);
  });
});

test('elements follow their nearest lang, and a language is fetched once, on need', async ({
  app,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  const element = '<predict-the-winner></predict-the-winner>';
  await app.host(
    `${element}<div lang="es-MX">${element}${element}</div><p lang="fr">${element}</p>`,
  );
  expect(await app.headline.allTextContents()).toEqual(
    [/^Who/, /^¿Quién/, /^¿Quién/, /^Who/].map(expect.stringMatching),
  );
  await expect(page.locator('.frame').last()).toHaveAttribute('lang', 'en');
  expect(fetched).toEqual(['/', '/ptw.js', '/predict-the-winner.es.js']);

  await page.evaluate(() => {
    const wrapper = Object.assign(document.createElement('div'), { lang: 'en' });
    wrapper.attachShadow({ mode: 'open' }).append(document.querySelector('predict-the-winner'));
    document.body.prepend(wrapper);
    wrapper.lang = 'zh-CN';
  });
  await expect(app.headline.first()).toShow('谁');
});

test('without its language file the element speaks English', async ({ app, page }) => {
  await app.host('<predict-the-winner></predict-the-winner>');
  await page.route('**/*.es.js', (route) =>
    route.fulfill({ body: '', contentType: 'text/javascript' }),
  );
  await app.set({ lang: 'es' });
  await app.set({ step: 1 });
  await expect(app.headline).toShow('whoever moves');
});

for (const lang of ['es', 'pt-BR', 'zh-Hans']) {
  test(`in ${lang} no control is cut off on a phone`, async ({ app, page }) => {
    await page.setViewportSize(phone);
    await app.open(`lang=${lang}&step=9`);
    for (const mode of ['watch', 'challenge', 'compare', 'practice', 'check']) {
      await page.evaluate((hash) => (location.hash = hash), `lang=${lang}&mode=${mode}`);
      await expect(app.element).toHaveJSProperty('mode', mode);
      const cut = await page
        .locator('button:visible')
        .evaluateAll((buttons) =>
          buttons
            .filter(
              (it) =>
                it.scrollWidth > it.offsetWidth || it.getBoundingClientRect().right > innerWidth,
            )
            .map((it) => it.innerText),
        );
      expect(cut).toEqual([]);
    }
  });
}
