import type { Core, FillOrder, Method, PlayOptions } from '../../../../wasm/internal.js';
import type { Run } from '../../../methods/run.js';
import type { Row } from '../context.js';
import { LinearRun } from './linear.js';
import { RollingRun } from './rolling.js';
import { TableRun } from './table.js';
import { TreeRun } from './tree.js';

/** The row must be within the method's limit. */
type StartRun = (core: Core, row: Row, order: FillOrder, pairing: PlayOptions) => Run;

export const startRun: Record<Method, StartRun> = {
  recursion: (core, row, _, pairing) => new TreeRun(core, row, 'recursion', pairing),
  memo: (core, row, _, pairing) => new TreeRun(core, row, 'memo', pairing),
  table: (core, row, order, pairing) => new TableRun(core, row, order, pairing),
  rolling: (core, row, _, pairing) => new RollingRun(core, row, pairing),
  linear: (core, row, _, pairing) => new LinearRun(core, row, pairing),
};
