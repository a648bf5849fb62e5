import { engineMemory, expect, test, watchEngine } from '../browser/support.js';

test('ten thousand rows in turn leave memory flat', async ({ app, page, context }) => {
  test.slow();
  await watchEngine(page);
  await app.host('<predict-the-winner></predict-the-winner>');
  const session = await context.newCDPSession(page);
  const after = async (rows) => {
    await app.element.evaluate(async (element, rows) => {
      const kinds = ['table', 'memo', 'rolling', 'linear', 'recursion'].map((method) => ({
        mode: 'watch',
        method,
      }));
      kinds.push(...['challenge', 'compare', 'practice', 'check'].map((mode) => ({ mode })));
      for (let row = 0; row < rows; row++) {
        const kind = kinds[Math.floor((row / rows) * kinds.length)];
        await Object.assign(element, { ...kind, nums: [row, row % 7, -3], step: 'end' }).ready;
      }
    }, rows);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const { nodes } = await session.send('Memory.getDOMCounters');
    return { engine: await engineMemory(page), usedSize, nodes };
  };
  const [warm, later] = [await after(1000), await after(10_000)];
  expect(later.engine).toBe(warm.engine);
  expect(later.nodes).toBeLessThan(warm.nodes + 100);
  expect(later.usedSize).toBeLessThan(warm.usedSize + 1e6);
});
