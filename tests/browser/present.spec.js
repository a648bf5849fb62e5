import jsQR from 'jsqr';
import { fileURLToPath } from 'node:url';
import { expect, pageUrl, test } from './support.js';

test('Present fills the screen, a clicker steps, and Exit returns', async ({ app, page }) => {
  await app.open('nums=1,5,2');
  await app.pick('Teach', 'Present');
  await expect(page.locator(':fullscreen')).toHaveCount(1);
  await expect(app.field).toBeHidden();
  await app.button('Ask first').click();
  for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/#present&nums=1,5,2&step=1&ask$/);
  await app.button('Change row').click();
  await expect(app.field).toBeVisible();

  await app.button('Exit').click();
  await expect(page.locator(':fullscreen')).toHaveCount(0);
  await expect(page).toHaveURL(/#nums=1,5,2&step=1$/);
});

for (const [width, height, nums] of [
  [1024, 768, '4,7,2,9,5,2'],
  [1920, 1080, '4,7,2,9,5,2'],
  [1280, 720, '4,7,2,9,5,2,8,1,6,3'],
]) {
  test(`at ${width}×${height} digits take a thirtieth of the height, and all is in view`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open(`present&nums=${nums}&step=17`);
    const size = await page
      .locator('.cell .value')
      .first()
      .evaluate((text) => text.getAttribute('font-size') * text.getScreenCTM().a);
    expect(size).toBeGreaterThan(height / 31);
    for (const part of [app.cell(0, 5), app.cell(5, 5), app.explanation, app.button('Run through')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test('? lists the keys, also from inside the element, but not from its field', async ({
  app,
  page,
}) => {
  await app.open();
  const keys = page.getByRole('dialog', { name: 'Keys' });
  await app.field.press('?');
  await expect(keys).toBeHidden();
  await app.button('Run through').press('?');
  await expect(keys).toShow('PageDown');
  await page.keyboard.press('Escape');
  await expect(app.button('Run through')).toBeFocused();
});

test('the QR code holds the link to the view, where phones can reach it', async ({ app, page }) => {
  await app.open('present');
  await app.button('QR code').click();
  await expect(page.getByRole('dialog')).toShow('Phones cannot reach this page');

  const hosted = 'https://school.example/dp/';
  await page.route(hosted, (route) => route.fulfill({ path: fileURLToPath(pageUrl) }));
  await page.goto(`${hosted}#present&nums=1,-5,2&step=4&theme=dark`);
  await app.get('ready');
  await app.button('QR code').click();
  const shot = await page.getByRole('img', { name: /^QR code/ }).screenshot();
  const pixels = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const pen = new OffscreenCanvas(150, 150).getContext('2d');
    pen.drawImage(image, 0, 0, 150, 150);
    return pen.getImageData(0, 0, 150, 150).data.join();
  }, shot.toString('base64'));
  const { data } = jsQR(Uint8ClampedArray.from(pixels.split(',')), 150, 150);
  expect(data).toBe(`${hosted}#nums=1,-5,2&step=4&theme=dark`);

  await page.keyboard.press('Escape');
  await app.set({ nums: Array(400).fill(1) });
  await app.button('QR code').click();
  await expect(page.getByRole('dialog')).toShow('too long for a QR code');
});

test('the clicker goes on stepping after the row or the speed was changed', async ({
  app,
  page,
}) => {
  await app.open('present');
  await app.button('Change row').click();
  await page.keyboard.type('5 1\n');
  await page.keyboard.press('PageDown');
  expect([await app.get('nums'), await app.get('step')]).toEqual([[5, 1], 1]);
  for (let click = 0; click < 6; click++) await page.getByLabel('Speed').press('PageDown');
  expect([await app.get('speed'), await app.get('step')]).toEqual([1, 5]);
});
