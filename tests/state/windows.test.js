// A large picture is drawn only in a window. The same picture drawn whole says what belongs there.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overlaps } from '../../web/drawing/box.js';
import { everything } from '../../web/drawing/picture.js';
import { app, storeWith, words } from './support.js';

const { markupOf } = app;
const room = { width: 400, height: 300 };

/** Small boxes in which a shape leaves ink. */
function inkOf(markup) {
  const read = (name) => new RegExp(` ${name}="(.*?)"`).exec(markup)?.[1];
  const numbers = (name) => (read(name)?.match(/-?[\d.]+/g) ?? []).map(Number);
  const dot = (x, y) => ({ x, y, width: 1, height: 1 });
  // The arrows of a kind are joined, into another shape in every window.
  if (markup.startsWith('<path')) return [];
  if (markup.startsWith('<polyline')) {
    const [x, y, toX, toY, ...more] = numbers('points');
    const along = (share) => dot(x + (toX - x) * share, y + (toY - y) * share);
    // A line through all blocks is another shape in every window.
    return more.length > 0 ? [] : [0, 0.25, 0.5, 0.75, 1].map(along);
  }
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => Number(read(name)));
  if (markup.startsWith('<g')) return [{ x, y, width, height }];
  const font = Number(read('font-size'));
  const length = />(.*)</.exec(markup)[1].length * font * 0.6;
  const before = / start\b/.test(markup) ? 0 : / end\b/.test(markup) ? length : length / 2;
  return [{ x: x - before, y: y - font, width: length, height: font }];
}

const scattered = (length) =>
  Array.from({ length }, (_, index) => ((index * index * 7919) % 2001) * 999_983 - 1e9);
const falling = (length) => Array.from({ length }, (_, index) => 1e9 - index * 7);

for (const [method, name, nums] of [
  ['table', 'table', scattered(40)],
  ['memo', 'tree', scattered(16)],
  ['linear', 'stack', falling(200)],
]) {
  test(`a window on the ${name} has every shape that shows in it, and few others`, () => {
    const store = storeWith({ nums, settings: { method } });
    const { filled, moveCount } = store.activity.run;
    const steps = fc.oneof(
      fc.integer({ min: 0, max: filled }),
      fc.integer({ min: filled, max: filled + moveCount }),
    );
    const offset = fc.integer({ min: -500, max: 100 });
    const property = fc.property(steps, offset, offset, (step, across, down) => {
      const { panels } = store.activity.run.show(step, { ...store.settings, words });
      const panel = panels.find((panel) => panel.name === name);
      const whole = panel.draw({ room, zoom: 1, window: everything });
      const view = { x: whole.focus.x + across, y: whole.focus.y + down, ...room };
      const part = panel.draw({ room, zoom: 1, window: view });
      const drawn = new Set(part.shapes.flat().map(markupOf));
      for (const shape of whole.shapes.flat().map(markupOf)) {
        if (inkOf(shape).some((ink) => overlaps(ink, view))) assert.ok(drawn.has(shape), shape);
      }
      assert.ok(drawn.size < 200);
    });
    fc.assert(property, { seed: 5, numRuns: 100 });
  });
}
