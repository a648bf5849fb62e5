import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TableGeometry } from '../../web/drawing/table-geometry.js';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('a window gets every cell that shows in it, and few others', () => {
  const offset = fc.integer({ min: -100, max: 3000 });
  const property = fc.property(
    fc.constantFrom('grid', 'pyramid'),
    offset,
    offset,
    (layout, x, y) => {
      const window = { x, y, width: 400, height: 300 };
      const table = TableGeometry.fit(
        { parts: 'table', layout, columns: 70, lines: 70, isTriangle: true, characters: 3 },
        window,
      );
      const given = new Set(table.placesIn(window).map(({ line, column }) => `${line},${column}`));
      for (let i = 0; i < 70; i++) {
        for (let j = i; j < 70; j++) {
          if (overlap(table.cellBox({ line: i, column: j }), window))
            assert.ok(given.has(`${i},${j}`));
        }
      }
      assert.ok(given.size < 160);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});
