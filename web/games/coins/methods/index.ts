import type { Method } from '../../../../wasm/internal.js';
import { LinearRun } from './linear.js';
import { RollingRun } from './rolling.js';
import type { StartRun } from '../../../methods/run.js';
import { TableRun } from './table.js';
import { TreeRun } from './tree.js';

export const startRun: Record<Method, StartRun> = {
  recursion: (core, row, _, pairing) => new TreeRun(core, row, 'recursion', pairing),
  memo: (core, row, _, pairing) => new TreeRun(core, row, 'memo', pairing),
  table: (core, row, order, pairing) => new TableRun(core, row, order, pairing),
  rolling: (core, row, _, pairing) => new RollingRun(core, row, pairing),
  linear: (core, row, _, pairing) => new LinearRun(core, row, pairing),
};
