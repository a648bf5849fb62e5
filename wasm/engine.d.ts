// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPF64: any;
    let HEAP_DATA_VIEW: any;
    let HEAP8: any;
    let HEAPU8: any;
    let HEAP16: any;
    let HEAPU16: any;
    let HEAP32: any;
    let HEAPU32: any;
    let HEAP64: any;
    let HEAPU64: any;
}
interface WasmModule {
}

type EmbindString = ArrayBuffer|Uint8Array|Uint8ClampedArray|Int8Array|string;
export interface GameSteps {
  game(): Game;
  outlookAfter(moveCount: number): Outlook;
  delete(): void;
}

export interface LinearKindValue<T extends number> {
  value: T;
}
export type LinearKind = LinearKindValue<0>|LinearKindValue<1>|LinearKindValue<2>;

export interface LinearSteps extends GameSteps {
  stepCount(): number;
  step(index: number): LinearStep;
  delete(): void;
}

export interface RollingSteps {
  stepCount(): number;
  held(index: number, slot: number): Interval;
  step(index: number): Cell;
  delete(): void;
}

export interface OrderValue<T extends number> {
  value: T;
}
export type Order = OrderValue<0>|OrderValue<1>|OrderValue<2>|OrderValue<3>;

export interface HeatValue<T extends number> {
  value: T;
}
export type Heat = HeatValue<0>|HeatValue<1>;

export interface TableSteps extends GameSteps {
  stepCount(): number;
  firstEmpty(i: number, stepsDone: number): number;
  leads(is: Uint32Array, js: Uint32Array, stepsDone: number): Float64Array;
  heat(kind: Heat, lattice: Lattice): Uint8Array;
  intervalAt(index: number): Interval;
  stepOf(interval: Interval): number;
  emptySource(index: number): Interval | undefined;
  playOut(interval: Interval, end: End): PlayOut;
  magnitude(): bigint;
  cell(interval: Interval): Cell;
  fillTo(share: number): void;
  delete(): void;
}

export interface MemoValue<T extends number> {
  value: T;
}
export type Memo = MemoValue<0>|MemoValue<1>;

export interface CallKindValue<T extends number> {
  value: T;
}
export type CallKind = CallKindValue<0>|CallKindValue<1>|CallKindValue<2>;

export interface TreeSteps {
  stepCount(): number;
  step(index: number): CallStep;
  callCount(): number;
  minimax(id: number, end: End): MinimaxOption | undefined;
  call(id: number): Call;
  delete(): void;
}

export interface MeaningValue<T extends number> {
  value: T;
}
export type Meaning = MeaningValue<0>|MeaningValue<1>|MeaningValue<2>|MeaningValue<3>|MeaningValue<4>|MeaningValue<5>|MeaningValue<6>|MeaningValue<7>|MeaningValue<8>|MeaningValue<9>;

export interface AxisSourceValue<T extends number> {
  value: T;
}
export type AxisSource = AxisSourceValue<0>|AxisSourceValue<1>|AxisSourceValue<2>|AxisSourceValue<3>;

export interface CauseValue<T extends number> {
  value: T;
}
export type Cause = CauseValue<0>|CauseValue<1>|CauseValue<2>|CauseValue<3>|CauseValue<4>|CauseValue<5>|CauseValue<6>|CauseValue<7>|CauseValue<8>;

export interface QuestionValue<T extends number> {
  value: T;
}
export type Question = QuestionValue<0>|QuestionValue<1>|QuestionValue<2>|QuestionValue<3>|QuestionValue<4>;

export interface SlipValue<T extends number> {
  value: T;
}
export type Slip = SlipValue<0>|SlipValue<1>|SlipValue<2>|SlipValue<3>|SlipValue<4>|SlipValue<5>|SlipValue<6>|SlipValue<7>|SlipValue<8>;

export interface NoteCodeValue<T extends number> {
  value: T;
}
export type NoteCode = NoteCodeValue<0>|NoteCodeValue<1>|NoteCodeValue<2>|NoteCodeValue<3>|NoteCodeValue<4>|NoteCodeValue<5>|NoteCodeValue<6>|NoteCodeValue<7>|NoteCodeValue<8>;

export interface PropertyValue<T extends number> {
  value: T;
}
export type Property = PropertyValue<0>|PropertyValue<1>|PropertyValue<2>|PropertyValue<3>|PropertyValue<4>|PropertyValue<5>;

export interface MethodValue<T extends number> {
  value: T;
}
export type Method = MethodValue<0>|MethodValue<1>|MethodValue<2>|MethodValue<3>|MethodValue<4>;

export type Row = {
  nums: Float64Array
};

export type ParsedRow = {
  row: Row,
  notes: Note[]
};

export interface ErrorCodeValue<T extends number> {
  value: T;
}
export type ErrorCode = ErrorCodeValue<0>|ErrorCodeValue<1>|ErrorCodeValue<2>|ErrorCodeValue<3>|ErrorCodeValue<4>|ErrorCodeValue<5>|ErrorCodeValue<6>|ErrorCodeValue<7>|ErrorCodeValue<8>|ErrorCodeValue<9>|ErrorCodeValue<10>|ErrorCodeValue<11>|ErrorCodeValue<12>|ErrorCodeValue<13>|ErrorCodeValue<14>|ErrorCodeValue<15>|ErrorCodeValue<16>|ErrorCodeValue<17>|ErrorCodeValue<18>|ErrorCodeValue<19>|ErrorCodeValue<20>|ErrorCodeValue<21>|ErrorCodeValue<22>|ErrorCodeValue<23>|ErrorCodeValue<24>|ErrorCodeValue<26>|ErrorCodeValue<27>|ErrorCodeValue<28>|ErrorCodeValue<25>|ErrorCodeValue<29>;

export interface EndValue<T extends number> {
  value: T;
}
export type End = EndValue<0>|EndValue<1>;

export interface BestValue<T extends number> {
  value: T;
}
export type Best = BestValue<0>|BestValue<1>|BestValue<2>;

export interface PlayerValue<T extends number> {
  value: T;
}
export type Player = PlayerValue<1>|PlayerValue<2>;

export interface StrategyValue<T extends number> {
  value: T;
}
export type Strategy = StrategyValue<0>|StrategyValue<1>|StrategyValue<2>|StrategyValue<3>|StrategyValue<4>;

export type CallStep = {
  kind: CallKind,
  call: number,
  callsSoFar: number,
  repeatsSoFar: number
};

export type Axis = {
  source: AxisSource,
  offset: number
};

export type Layout = {
  line: Axis,
  column: Axis
};

export type Convention = {
  meaning: Meaning,
  layout: Layout
};

export type Span = {
  begin: number,
  end: number
};

export type Note = {
  code: NoteCode,
  where: Span
};

export type InputError = {
  code: ErrorCode,
  where: Span,
  limit: number,
  found: number,
  rows: Row[],
  inColumns: boolean
};

export type ParseAnswer = {
  value: ParsedRow | undefined,
  error: InputError | undefined
};

export type RowAnswer = {
  value: Row | undefined,
  error: InputError | undefined
};

export type Interval = {
  i: number,
  j: number
};

export type Lattice = {
  corner: Interval,
  lines: number,
  columns: number,
  step: number
};

export type TableCheck = {
  convention: Convention,
  found: Float64Array,
  expected: Float64Array,
  unvisited: number,
  diagonalUnvisited: boolean,
  firstWrong: Interval | undefined,
  cause: Cause | undefined,
  suspects: Cause[],
  wrongAs: Meaning | undefined,
  testRow: Row | undefined
};

export type CheckAnswer = {
  value: TableCheck | undefined,
  error: InputError | undefined
};

export type Block = {
  interval: Interval,
  value: bigint
};

export type LinearStep = {
  kind: LinearKind,
  block: Block,
  slot: number,
  end: End,
  player: Player,
  firstLead: bigint
};

export type Haul = {
  total: bigint,
  places: Uint32Array
};

export type PlayOut = {
  own: Haul,
  opponent: Haul,
  ownScore: bigint
};

export type MinimaxOption = {
  gain: bigint,
  rest: bigint,
  total: bigint
};

export type ParityPlan = {
  evenSum: bigint,
  oddSum: bigint,
  takesEven: boolean
};

export type ParitySeat = {
  player: Player,
  plan: ParityPlan
};

export type Option = {
  taken: bigint,
  rest: Interval,
  opponentLead: bigint,
  lead: bigint
};

export type Choice = {
  left: Option,
  right: Option,
  best: Best
};

export type Cell = {
  interval: Interval,
  lead: bigint,
  choice: Choice | undefined
};

export type Call = {
  cell: Cell,
  depth: number,
  parent: number,
  original: number,
  occurrence: number,
  enteredAt: number,
  returnedAt: number,
  mover: Player,
  firstLead: bigint
};

export type Outcome = {
  firstWins: boolean,
  difference: bigint,
  firstScore: bigint,
  secondScore: bigint
};

export type SolveAnswer = {
  value: Outcome | undefined,
  error: InputError | undefined
};

export type Position = {
  remaining: Interval | undefined,
  toMove: Player,
  firstScore: bigint,
  secondScore: bigint,
  firstLead: bigint
};

export type Game = {
  byFirst: Uint8Array,
  fromLeft: Uint8Array,
  index: Uint32Array,
  i: Uint32Array,
  j: Uint32Array,
  last: Position
};

export type GameAnswer = {
  value: Game | undefined,
  error: InputError | undefined
};

export type Outlook = {
  position: Position,
  firstLeadToCome: bigint,
  outcome: Outcome
};

export type Review = {
  game: Game,
  now: Outlook,
  costs: Float64Array,
  firstScores: Float64Array,
  secondScores: Float64Array,
  turningMove: number | undefined
};

export type Comparison = {
  played: Review,
  best: Review,
  winner: Player,
  parting: number | undefined,
  parity: ParitySeat | undefined,
  clearerRow: Row | undefined
};

export type ComparisonAnswer = {
  value: Comparison | undefined,
  error: InputError | undefined
};

export type Quiz = {
  questionCount: number,
  firstMove: number,
  question: Question,
  cell: Cell | undefined,
  answer: End,
  filled: number,
  game: Review
};

export type RowRequest = {
  length: number,
  low: bigint,
  high: bigint,
  property: Property,
  seed: bigint
};

export type Pairing = {
  first: Strategy,
  second: Strategy,
  seed: bigint
};

export type Cost = {
  work: number,
  memory: number
};

interface EmbindModule {
  GameSteps: {};
  LinearKind: {push: LinearKindValue<0>, fuse: LinearKindValue<1>, take: LinearKindValue<2>};
  LinearSteps: {new(_0: ArrayLike<number>, _1: Pairing): LinearSteps};
  RollingSteps: {new(_0: ArrayLike<number>): RollingSteps};
  Order: {by_length: OrderValue<0>, by_rows: OrderValue<1>, by_columns: OrderValue<2>, top_down: OrderValue<3>};
  Heat: {lead: HeatValue<0>, end: HeatValue<1>};
  TableSteps: {new(_0: ArrayLike<number>, _1: Order, _2: Pairing): TableSteps};
  Memo: {off: MemoValue<0>, on: MemoValue<1>};
  CallKind: {starts: CallKindValue<0>, hits: CallKindValue<1>, returns: CallKindValue<2>};
  TreeSteps: {new(_0: ArrayLike<number>, _1: Memo): TreeSteps};
  Meaning: {lead: MeaningValue<0>, total: MeaningValue<1>, first_lead: MeaningValue<2>, first_total: MeaningValue<3>, totals: MeaningValue<4>, seat_totals: MeaningValue<5>, opponent_lead: MeaningValue<6>, opponent_total: MeaningValue<7>, second_lead: MeaningValue<8>, second_total: MeaningValue<9>};
  AxisSource: {i: AxisSourceValue<0>, j: AxisSourceValue<1>, gap: AxisSourceValue<2>, pass: AxisSourceValue<3>};
  Cause: {sign: CauseValue<0>, base_case: CauseValue<1>, order: CauseValue<2>, swapped: CauseValue<3>, min: CauseValue<4>, greedy: CauseValue<5>, overflow: CauseValue<6>, shared_rows: CauseValue<7>, unfilled: CauseValue<8>};
  Question: {winner: QuestionValue<0>, sources: QuestionValue<1>, value: QuestionValue<2>, move: QuestionValue<3>, summary: QuestionValue<4>};
  Slip: {none: SlipValue<0>, added: SlipValue<1>, largerEnd: SlipValue<2>, wrongCell: SlipValue<3>, gaveScore: SlipValue<4>, worseEnd: SlipValue<5>, flipped: SlipValue<6>, otherCells: SlipValue<7>, unknown: SlipValue<8>};
  NoteCode: {title_skipped: NoteCodeValue<0>, text_ignored: NoteCodeValue<1>, thousands: NoteCodeValue<2>, count_dropped: NoteCodeValue<3>, maybe_count: NoteCodeValue<4>, count_mismatch: NoteCodeValue<5>, lines_joined: NoteCodeValue<6>, index_skipped: NoteCodeValue<7>, maybe_title: NoteCodeValue<8>};
  Property: {any: PropertyValue<0>, greedy_loses: PropertyValue<1>, second_wins: PropertyValue<2>, tie: PropertyValue<3>, smaller_end: PropertyValue<4>, greedy_loses_strictly: PropertyValue<5>};
  Method: {recursion: MethodValue<0>, memo: MethodValue<1>, table: MethodValue<2>, rolling: MethodValue<3>, linear: MethodValue<4>};
  ErrorCode: {empty: ErrorCodeValue<0>, too_large: ErrorCodeValue<1>, too_long: ErrorCodeValue<2>, too_long_for_method: ErrorCodeValue<3>, text_too_long: ErrorCodeValue<4>, not_a_number: ErrorCodeValue<5>, fraction: ErrorCodeValue<6>, decimal_comma: ErrorCodeValue<7>, missing_value: ErrorCodeValue<8>, ambiguous_separator: ErrorCodeValue<9>, ambiguous_point: ErrorCodeValue<10>, leading_zero: ErrorCodeValue<11>, range: ErrorCodeValue<12>, several_rows: ErrorCodeValue<13>, stray_number: ErrorCodeValue<14>, unbalanced: ErrorCodeValue<15>, parity_needs_even: ErrorCodeValue<16>, table_shape: ErrorCodeValue<17>, empty_range: ErrorCodeValue<18>, impossible_even: ErrorCodeValue<19>, impossible_length: ErrorCodeValue<20>, impossible_range: ErrorCodeValue<21>, not_found: ErrorCodeValue<22>, wrong_count: ErrorCodeValue<23>, table_truncated: ErrorCodeValue<24>, table_rounded: ErrorCodeValue<26>, table_of_booleans: ErrorCodeValue<27>, table_without_answer: ErrorCodeValue<28>, several_tables: ErrorCodeValue<25>, table_unknown: ErrorCodeValue<29>};
  End: {left: EndValue<0>, right: EndValue<1>};
  Best: {left: BestValue<0>, right: BestValue<1>, both: BestValue<2>};
  markWinner(row: ArrayLike<number>, player: Player): Slip;
  Player: {first: PlayerValue<1>, second: PlayerValue<2>};
  Strategy: {optimal: StrategyValue<0>, greedy: StrategyValue<1>, random: StrategyValue<2>, anti_greedy: StrategyValue<3>, parity: StrategyValue<4>};
  greedyMisleads(row: ArrayLike<number>): boolean;
  maxCheckedLength: number;
  puzzleCount: number;
  puzzle(level: number): Row;
  maxRowLength: number;
  maxTextBytes: number;
  maxTraceLength(method: Method): number;
  puzzleLevel(row: ArrayLike<number>): number | undefined;
  checkSeat(row: ArrayLike<number>, player: Player, strategy: Strategy): InputError | undefined;
  checkTrace(row: ArrayLike<number>, method: Method): InputError | undefined;
  indexOn(axis: Axis, interval: Interval, rowLength: number): number;
  movesBefore(remaining: Interval, rowLength: number): number;
  contains(whole: Interval, part: Interval): boolean;
  markSources(interval: Interval, one: Interval, other: Interval): Slip;
  markMove(row: ArrayLike<number>, interval: Interval, end: End): Slip;
  markValue(row: ArrayLike<number>, interval: Interval, given: bigint): Slip;
  solve(row: ArrayLike<number>, method: Method): SolveAnswer;
  review(row: ArrayLike<number>, line: End[]): Review;
  quiz(row: ArrayLike<number>, answered: number, line: End[]): Quiz;
  reply(row: ArrayLike<number>, strategy: Strategy, seed: bigint, line: End[]): End;
  makeRow(request: RowRequest): RowAnswer;
  play(row: ArrayLike<number>, pairing: Pairing): GameAnswer;
  compare(row: ArrayLike<number>, pairing: Pairing, opening: End[]): ComparisonAnswer;
  cost(method: Method, row: ArrayLike<number>): Cost;
  worstCost(method: Method, length: number): Cost;
  checkTable(row: ArrayLike<number>, utf8: EmbindString): CheckAnswer;
  parse(utf8: EmbindString, counted: boolean): ParseAnswer;
  recursionCalls(length: number): string;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
