// The entry for web/games/coins/: what only the coins have.
export type { Overlay } from './check.js';
export { Coins, methods, type Cost, type ParityPlan } from './coins.js';
export { offeredProperties } from './make-row.js';
export { FillSequence, fillOrders, type FillOrderName } from './order.js';
export { coinMove, coinStep, ends, strategies } from './steps.js';
export type {
  Block,
  End,
  Interval,
  LinearStep,
  Method,
  RightTable,
  RowProperty,
  RowRequest,
  WrongTable,
} from './types.js';
