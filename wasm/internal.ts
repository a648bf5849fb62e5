// The entry for web/. It is not among the package's exports, so it may change freely.
export { strategies, type Position } from './convert.js';
export { loadCore, type Core } from './core.js';
export type { Cost } from './engine.js';
export { InputError, excerptOf, problemOf } from './input-error.js';
export { offeredProperties, rowProperties } from './make-row.js';
export { count, describeProblem, inputWords, type InputWords, type Problem } from './messages.js';
export type { LinearSteps } from './methods/linear.js';
export type { RollingSteps } from './methods/rolling.js';
export { fillOrders, heats } from './methods/table.js';
export type { BlockedStep, FillOrder, Heat, Lattice, TableSteps } from './methods/table.js';
export type { Haul, WorkedCell, WorkedFill } from './methods/table.js';
export type { Call, MinimaxOptions, TreeSteps } from './methods/tree.js';
export type { Overlay } from './modes/check.js';
export type { Comparison, Games, MarkedMove, ParityPlan, Review } from './modes/games.js';
export type { Path } from './modes/path.js';
export type { Examiner, Question, Quiz, Slip } from './modes/practice.js';
export { methods } from './solver.js';
export type * from './types.js';
