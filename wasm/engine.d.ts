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
export type Cause = CauseValue<0>|CauseValue<1>|CauseValue<2>|CauseValue<3>|CauseValue<4>|CauseValue<5>|CauseValue<6>|CauseValue<7>|CauseValue<8>|CauseValue<9>;

export interface MethodValue<T extends number> {
  value: T;
}
export type Method = MethodValue<0>|MethodValue<1>|MethodValue<2>|MethodValue<3>|MethodValue<4>;

export interface OrderValue<T extends number> {
  value: T;
}
export type Order = OrderValue<0>|OrderValue<1>|OrderValue<2>|OrderValue<3>;

export interface EndValue<T extends number> {
  value: T;
}
export type End = EndValue<0>|EndValue<1>;

export interface LinearKindValue<T extends number> {
  value: T;
}
export type LinearKind = LinearKindValue<0>|LinearKindValue<1>|LinearKindValue<2>;

export interface PropertyValue<T extends number> {
  value: T;
}
export type Property = PropertyValue<0>|PropertyValue<1>|PropertyValue<2>|PropertyValue<3>|PropertyValue<4>|PropertyValue<5>;

export interface FieldKindValue<T extends number> {
  value: T;
}
export type FieldKind = FieldKindValue<0>|FieldKindValue<1>|FieldKindValue<2>|FieldKindValue<3>;

export interface EventKindValue<T extends number> {
  value: T;
}
export type EventKind = EventKindValue<0>|EventKindValue<1>|EventKindValue<2>|EventKindValue<3>;

export interface EventIndexValue<T extends number> {
  value: T;
}
export type EventIndex = EventIndexValue<0>|EventIndexValue<1>|EventIndexValue<2>;

export interface RecordingEndValue<T extends number> {
  value: T;
}
export type RecordingEnd = RecordingEndValue<0>|RecordingEndValue<1>|RecordingEndValue<2>;

export interface FaultKindValue<T extends number> {
  value: T;
}
export type FaultKind = FaultKindValue<0>|FaultKindValue<1>|FaultKindValue<2>|FaultKindValue<3>|FaultKindValue<4>|FaultKindValue<5>|FaultKindValue<6>|FaultKindValue<7>|FaultKindValue<8>|FaultKindValue<9>|FaultKindValue<10>|FaultKindValue<11>|FaultKindValue<12>|FaultKindValue<13>|FaultKindValue<14>;

export interface RecurrenceSlipValue<T extends number> {
  value: T;
}
export type RecurrenceSlip = RecurrenceSlipValue<0>|RecurrenceSlipValue<1>|RecurrenceSlipValue<2>|RecurrenceSlipValue<3>|RecurrenceSlipValue<4>|RecurrenceSlipValue<5>;

export interface CellMeaningValue<T extends number> {
  value: T;
}
export type CellMeaning = CellMeaningValue<0>|CellMeaningValue<1>|CellMeaningValue<2>|CellMeaningValue<3>|CellMeaningValue<4>|CellMeaningValue<5>|CellMeaningValue<6>|CellMeaningValue<7>|CellMeaningValue<8>|CellMeaningValue<9>|CellMeaningValue<10>;

export interface InputLayoutValue<T extends number> {
  value: T;
}
export type InputLayout = InputLayoutValue<0>|InputLayoutValue<1>|InputLayoutValue<2>|InputLayoutValue<3>;

export interface CaseGroupValue<T extends number> {
  value: T;
}
export type CaseGroup = CaseGroupValue<0>|CaseGroupValue<1>|CaseGroupValue<2>|CaseGroupValue<3>|CaseGroupValue<4>|CaseGroupValue<5>|CaseGroupValue<6>|CaseGroupValue<7>;

export interface RunStopValue<T extends number> {
  value: T;
}
export type RunStop = RunStopValue<0>|RunStopValue<1>|RunStopValue<2>|RunStopValue<3>|RunStopValue<4>|RunStopValue<5>|RunStopValue<6>;

export interface TrialScopeValue<T extends number> {
  value: T;
}
export type TrialScope = TrialScopeValue<0>|TrialScopeValue<1>|TrialScopeValue<2>|TrialScopeValue<3>;

export interface TrialVerdictValue<T extends number> {
  value: T;
}
export type TrialVerdict = TrialVerdictValue<0>|TrialVerdictValue<1>|TrialVerdictValue<2>|TrialVerdictValue<3>|TrialVerdictValue<4>;

export interface CaseStatusValue<T extends number> {
  value: T;
}
export type CaseStatus = CaseStatusValue<0>|CaseStatusValue<1>|CaseStatusValue<2>;

export type GroupStatus = {
  group: CaseGroup,
  status: CaseStatus
};

export interface Trial {
  take(results: CaseResult[]): void;
  cases(): number;
  batch(): CaseBatch | undefined;
  judgement(): Judgement;
  delete(): void;
}

export interface WinnerValue<T extends number> {
  value: T;
}
export type Winner = WinnerValue<0>|WinnerValue<1>|WinnerValue<2>;

export interface QuestionKindValue<T extends number> {
  value: T;
}
export type QuestionKind = QuestionKindValue<0>|QuestionKindValue<1>|QuestionKindValue<2>|QuestionKindValue<3>|QuestionKindValue<4>;

export interface MistakeValue<T extends number> {
  value: T;
}
export type Mistake = MistakeValue<0>|MistakeValue<1>|MistakeValue<2>|MistakeValue<3>|MistakeValue<4>|MistakeValue<5>|MistakeValue<6>|MistakeValue<7>|MistakeValue<8>|MistakeValue<9>|MistakeValue<10>|MistakeValue<11>|MistakeValue<12>;

export interface GoalValue<T extends number> {
  value: T;
}
export type Goal = GoalValue<0>|GoalValue<1>|GoalValue<2>;

export interface AsksValue<T extends number> {
  value: T;
}
export type Asks = AsksValue<0>|AsksValue<1>|AsksValue<2>;

export interface CellsValue<T extends number> {
  value: T;
}
export type Cells = CellsValue<0>|CellsValue<1>;

export interface MemoValue<T extends number> {
  value: T;
}
export type Memo = MemoValue<0>|MemoValue<1>;

export interface CallKindValue<T extends number> {
  value: T;
}
export type CallKind = CallKindValue<0>|CallKindValue<1>|CallKindValue<2>|CallKindValue<3>;

export type CallTree = {
  calls: Call[],
  steps: CallStep[]
};

export interface HeatValue<T extends number> {
  value: T;
}
export type Heat = HeatValue<0>|HeatValue<1>;

export interface SolvedGame {
  facts(): Fact[];
  partsOf(states: ArrayLike<number>): Float64Array;
  find(parts: ArrayLike<number>): Float64Array;
  values(states: ArrayLike<number>, cells: Cells): Float64Array;
  heats(kind: Heat, states: ArrayLike<number>): Uint8Array;
  callTree(memo: Memo): CallTreeAnswer;
  opening(): Opening;
  size(): bigint;
  magnitude(cells: Cells): bigint;
  mover(state: bigint): Player | undefined;
  heaps(state: bigint): Float64Array;
  workOut(state: bigint, cells: Cells): Worked;
  playOut(state: bigint, move: bigint): PlayOut;
  fillTo(share: number): void;
  delete(): void;
}

export interface NoteCodeValue<T extends number> {
  value: T;
}
export type NoteCode = NoteCodeValue<0>|NoteCodeValue<1>|NoteCodeValue<2>|NoteCodeValue<3>|NoteCodeValue<4>|NoteCodeValue<5>|NoteCodeValue<9>|NoteCodeValue<6>|NoteCodeValue<7>|NoteCodeValue<8>;

export type JudgeParameter = {
  name: string,
  limits: Float64Array
};

export type Fact = {
  name: string,
  numbers: Float64Array
};

export type Listing = {
  goal: Goal,
  firstMoves: Uint32Array,
  nexts: Uint32Array,
  gains: ArrayLike<number>,
  parts: ArrayLike<number>
};

export type Row = {
  nums: Float64Array
};

export type ParsedRow = {
  row: Row,
  notes: Note[]
};

export type ParsedInput = {
  input: Row[],
  notes: Note[]
};

export type PlainInput = {
  rows: Row[]
};

export interface PlayerValue<T extends number> {
  value: T;
}
export type Player = PlayerValue<1>|PlayerValue<2>;

export interface ErrorCodeValue<T extends number> {
  value: T;
}
export type ErrorCode = ErrorCodeValue<0>|ErrorCodeValue<1>|ErrorCodeValue<2>|ErrorCodeValue<3>|ErrorCodeValue<4>|ErrorCodeValue<5>|ErrorCodeValue<6>|ErrorCodeValue<7>|ErrorCodeValue<8>|ErrorCodeValue<9>|ErrorCodeValue<10>|ErrorCodeValue<11>|ErrorCodeValue<12>|ErrorCodeValue<13>|ErrorCodeValue<14>|ErrorCodeValue<15>|ErrorCodeValue<16>|ErrorCodeValue<17>|ErrorCodeValue<18>|ErrorCodeValue<19>|ErrorCodeValue<20>|ErrorCodeValue<21>|ErrorCodeValue<22>|ErrorCodeValue<23>|ErrorCodeValue<24>|ErrorCodeValue<26>|ErrorCodeValue<27>|ErrorCodeValue<28>|ErrorCodeValue<25>|ErrorCodeValue<29>|ErrorCodeValue<30>|ErrorCodeValue<31>|ErrorCodeValue<32>|ErrorCodeValue<33>|ErrorCodeValue<34>|ErrorCodeValue<35>|ErrorCodeValue<36>|ErrorCodeValue<37>|ErrorCodeValue<38>|ErrorCodeValue<39>|ErrorCodeValue<40>|ErrorCodeValue<41>|ErrorCodeValue<42>|ErrorCodeValue<43>|ErrorCodeValue<44>|ErrorCodeValue<45>|ErrorCodeValue<46>;

export type GameType = {
  id: string,
  isScored: boolean,
  hasStakes: boolean,
  mayBeDrawn: boolean,
  answers: (boolean | number | string)[],
  fields: Field[],
  partNames: string[]
};

export type Recording = {
  events: Event[],
  assignments: Assignment[],
  end: RecordingEnd,
  isCut: boolean
};

export type JudgeProblem = {
  id: string,
  game: string,
  source: string,
  title: string,
  entry: string,
  parameters: JudgeParameter[],
  examples: PlainInput[],
  words: string,
  layout: InputLayout,
  needsOnePass: boolean,
  needsFormula: boolean,
  hasHarderInputs: boolean
};

export type PosedInput = {
  expected: boolean | number | string,
  isWithinLimits: boolean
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

export type Interval = {
  i: number,
  j: number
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

export type OrderOfRow = {
  length: number,
  order: Order
};

export type CaseResult = {
  value: boolean | number | string | null | { other: string },
  stop: RunStop | undefined,
  isFatal: boolean,
  steps: number,
  tag: number
};

export type FailedCase = {
  input: PlainInput,
  ran: CaseResult
};

export type CallStep = {
  kind: CallKind,
  call: number,
  calls: number,
  repeats: number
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
  inColumns: boolean,
  field: string
};

export type CheckAnswer = {
  value: TableCheck | undefined,
  error: InputError | undefined
};

export type InputAnswer = {
  value: ParsedInput | undefined,
  error: InputError | undefined
};

export type PosedInputAnswer = {
  value: PosedInput | undefined,
  error: InputError | undefined
};

export type CallTreeAnswer = {
  value: CallTree | undefined,
  error: InputError | undefined
};

export type SolvedGameAnswer = {
  value: SolvedGame | undefined,
  error: InputError | undefined
};

export type ParseAnswer = {
  value: ParsedRow | undefined,
  error: InputError | undefined
};

export type RowAnswer = {
  value: Row | undefined,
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

export type PlayedRow = {
  line: Float64Array,
  firsts: Float64Array,
  lasts: Float64Array,
  firstScore: bigint,
  secondScore: bigint
};

export type PlayedRowAnswer = {
  value: PlayedRow | undefined,
  error: InputError | undefined
};

export type ParityPlan = {
  player: Player,
  evenSum: bigint,
  oddSum: bigint,
  takesEven: boolean
};

export type Field = {
  name: string,
  kind: FieldKind,
  low: bigint,
  high: bigint,
  letters: string,
  fallback: Float64Array
};

export type Outcome = {
  answer: boolean | number | string,
  firstWins: boolean,
  difference: bigint,
  firstScore: bigint,
  secondScore: bigint
};

export type OutcomeAnswer = {
  value: Outcome | undefined,
  error: InputError | undefined
};

export type Ending = {
  winner: Winner,
  difference: bigint,
  firstScore: bigint,
  secondScore: bigint
};

export type Question = {
  kind: QuestionKind,
  state: bigint,
  filled: bigint,
  line: Float64Array,
  answer: bigint
};

export type KeyEntry = {
  answer: boolean | number | string,
  states: bigint,
  steps: number,
  isTiny: boolean
};

export type ListingSummary = {
  outcome: Outcome,
  entry: KeyEntry
};

export type ListingSummaryAnswer = {
  value: ListingSummary | undefined,
  error: InputError | undefined
};

export type Review = {
  players: Float64Array,
  states: Float64Array,
  moves: Float64Array,
  gains: Float64Array,
  costs: Float64Array,
  firstScores: Float64Array,
  secondScores: Float64Array,
  finalLeads: Float64Array,
  finalScores: Float64Array,
  state: bigint | undefined,
  isOver: boolean,
  toMove: Player,
  ending: Ending,
  turningMove: number | undefined
};

export type Comparison = {
  played: Review,
  best: Review,
  parting: number | undefined
};

export type ComparisonAnswer = {
  value: Comparison | undefined,
  error: InputError | undefined
};

export type Option = {
  move: bigint,
  gain: bigint,
  next: bigint | undefined,
  rest: bigint,
  value: bigint
};

export type Worked = {
  value: bigint,
  isBase: boolean,
  options: Option[],
  tried: number,
  stake: bigint | undefined
};

export type Opening = {
  baseCount: bigint,
  firstChoice: bigint | undefined
};

export type Share = {
  total: bigint,
  states: Float64Array,
  moves: Float64Array,
  gains: Float64Array
};

export type PlayOut = {
  own: Share,
  opponent: Share,
  ownScore: bigint
};

export type Call = {
  state: bigint,
  move: bigint,
  depth: number,
  parent: number,
  mover: Player,
  original: number,
  occurrence: number,
  enteredAt: number,
  returnedAt: number
};

export type RowRequest = {
  length: number,
  low: bigint,
  high: bigint,
  property: Property,
  seed: bigint
};

export type Cost = {
  work: number,
  memory: number
};

export type Placed = {
  event: number,
  state: number | undefined,
  found: number,
  expected: number
};

export type ProgramFault = {
  kind: FaultKind,
  step: number,
  culprit: Placed,
  slip: RecurrenceSlip | undefined,
  line: number,
  isLoop: boolean,
  origin: number | undefined,
  call: number | undefined
};

export type Diagnosis = {
  meaning: CellMeaning | undefined,
  holder: string,
  steps: ProgramStep[],
  right: Float64Array,
  fault: ProgramFault | undefined,
  stateCount: number
};

export type ProgramStep = {
  placed: Placed,
  sources: Placed[]
};

export type CaseBatch = {
  group: CaseGroup,
  inputs: PlainInput[],
  seconds: number,
  mostSteps: number
};

export type ProblemProbe = {
  problem: number,
  batch: CaseBatch
};

export type StepGrowth = {
  size: number,
  steps: number,
  needed: number,
  isCut: boolean
};

export type Judgement = {
  verdict: TrialVerdict,
  cases: number,
  groups: GroupStatus[],
  failure: FailedCase | undefined,
  largestRight: number,
  isEndless: boolean,
  keepsState: boolean,
  growth: StepGrowth[],
  needsMemo: boolean
};

export type EventVariable = {
  name: EmbindString,
  value: number
};

export type Event = {
  kind: EventKind,
  holder: EmbindString,
  keys: Float64Array,
  values: Float64Array,
  index: EventIndex,
  line: number,
  variables: EventVariable[]
};

export type Assignment = {
  name: EmbindString,
  value: number,
  line: number,
  after: number,
  uses: EmbindString,
  passes: EmbindString,
  loopEnd: number
};

export type Pairing = {
  first: EmbindString,
  second: EmbindString,
  seed: bigint
};

interface EmbindModule {
  Meaning: {lead: MeaningValue<0>, total: MeaningValue<1>, first_lead: MeaningValue<2>, first_total: MeaningValue<3>, totals: MeaningValue<4>, seat_totals: MeaningValue<5>, opponent_lead: MeaningValue<6>, opponent_total: MeaningValue<7>, second_lead: MeaningValue<8>, second_total: MeaningValue<9>};
  AxisSource: {i: AxisSourceValue<0>, j: AxisSourceValue<1>, gap: AxisSourceValue<2>, pass: AxisSourceValue<3>};
  Cause: {sign: CauseValue<0>, base_case: CauseValue<1>, order: CauseValue<2>, swapped: CauseValue<3>, min: CauseValue<4>, greedy: CauseValue<5>, overflow: CauseValue<6>, shared_rows: CauseValue<7>, unfilled: CauseValue<8>, floor: CauseValue<9>};
  Method: {recursion: MethodValue<0>, memo: MethodValue<1>, table: MethodValue<2>, rolling: MethodValue<3>, linear: MethodValue<4>};
  Order: {by_length: OrderValue<0>, by_rows: OrderValue<1>, by_columns: OrderValue<2>, by_top_down: OrderValue<3>};
  End: {left: EndValue<0>, right: EndValue<1>};
  LinearKind: {push: LinearKindValue<0>, fuse: LinearKindValue<1>, take: LinearKindValue<2>};
  Property: {any: PropertyValue<0>, greedy_loses: PropertyValue<1>, second_wins: PropertyValue<2>, tie: PropertyValue<3>, smaller_end: PropertyValue<4>, greedy_loses_strictly: PropertyValue<5>};
  FieldKind: {number: FieldKindValue<0>, row: FieldKindValue<1>, set: FieldKindValue<2>, text: FieldKindValue<3>};
  games(): GameType[];
  EventKind: {call: EventKindValue<0>, return: EventKindValue<1>, read: EventKindValue<2>, write: EventKindValue<3>};
  EventIndex: {fine: EventIndexValue<0>, negative: EventIndexValue<1>, outside: EventIndexValue<2>};
  RecordingEnd: {returned: RecordingEndValue<0>, crashed: RecordingEndValue<1>, exhausted: RecordingEndValue<2>};
  FaultKind: {read_too_early: FaultKindValue<0>, never_filled: FaultKindValue<1>, overwritten: FaultKindValue<2>, reused: FaultKindValue<3>, truncated: FaultKindValue<4>, shared_key: FaultKindValue<5>, negative_index: FaultKindValue<6>, index_outside: FaultKindValue<7>, runaway: FaultKindValue<8>, missing_base: FaultKindValue<9>, wrong_base: FaultKindValue<10>, wrong_source: FaultKindValue<11>, wrong_start: FaultKindValue<12>, wrong_value: FaultKindValue<13>, wrong_return: FaultKindValue<14>};
  RecurrenceSlip: {wrong_sign: RecurrenceSlipValue<0>, worst_move: RecurrenceSlipValue<1>, swapped_moves: RecurrenceSlipValue<2>, wrong_next: RecurrenceSlipValue<3>, only_gain: RecurrenceSlipValue<4>, missed_move: RecurrenceSlipValue<5>};
  CellMeaning: {lead: CellMeaningValue<0>, total: CellMeaningValue<1>, first_lead: CellMeaningValue<2>, first_total: CellMeaningValue<3>, opponent_lead: CellMeaningValue<4>, opponent_total: CellMeaningValue<5>, second_lead: CellMeaningValue<6>, second_total: CellMeaningValue<7>, wins: CellMeaningValue<8>, loses: CellMeaningValue<9>, first_wins: CellMeaningValue<10>};
  InputLayout: {row: InputLayoutValue<0>, number_and_count: InputLayoutValue<1>, count_and_number: InputLayoutValue<2>, tests: InputLayoutValue<3>};
  judgeProblems(): JudgeProblem[];
  CaseGroup: {examples: CaseGroupValue<0>, small: CaseGroupValue<1>, ties: CaseGroupValue<2>, zeros: CaseGroupValue<3>, random: CaseGroupValue<4>, extremes: CaseGroupValue<5>, long: CaseGroupValue<6>, limits: CaseGroupValue<7>};
  RunStop: {crashed: RunStopValue<0>, time: RunStopValue<1>, steps: RunStopValue<2>, memory: RunStopValue<3>, stack: RunStopValue<4>, output: RunStopValue<5>, unsupported: RunStopValue<6>};
  problemProbes(): ProblemProbe[];
  TrialScope: {small: TrialScopeValue<0>, whole: TrialScopeValue<1>, harder: TrialScopeValue<2>, thorough: TrialScopeValue<3>};
  TrialVerdict: {right: TrialVerdictValue<0>, wrong: TrialVerdictValue<1>, error: TrialVerdictValue<2>, too_slow: TrialVerdictValue<3>, unsure: TrialVerdictValue<4>};
  CaseStatus: {not_run: CaseStatusValue<0>, passes: CaseStatusValue<1>, fails: CaseStatusValue<2>};
  Trial: {new(_0: number, _1: TrialScope): Trial};
  Winner: {neither: WinnerValue<0>, first: WinnerValue<1>, second: WinnerValue<2>};
  QuestionKind: {winner: QuestionKindValue<0>, sources: QuestionKindValue<1>, value: QuestionKindValue<2>, move: QuestionKindValue<3>, summary: QuestionKindValue<4>};
  Mistake: {added: MistakeValue<0>, greedy: MistakeValue<1>, worse_option: MistakeValue<2>, only_gain: MistakeValue<3>, swapped: MistakeValue<4>, flipped: MistakeValue<5>, gave_lead: MistakeValue<6>, gave_total: MistakeValue<7>, other_cells: MistakeValue<8>, unknown: MistakeValue<9>, missed_win: MistakeValue<10>, no_winning_move: MistakeValue<11>, leaves_win: MistakeValue<12>};
  Goal: {points: GoalValue<0>, last_move: GoalValue<1>, not_last_move: GoalValue<2>};
  Asks: {lead: AsksValue<0>, total: AsksValue<1>, wins: AsksValue<2>};
  trialWithin(limits: ArrayLike<number>[], example: ArrayLike<number>[], scope: TrialScope): Trial;
  Cells: {lead: CellsValue<0>, total: CellsValue<1>};
  Memo: {off: MemoValue<0>, on: MemoValue<1>};
  CallKind: {starts: CallKindValue<0>, hit: CallKindValue<1>, base: CallKindValue<2>, fill: CallKindValue<3>};
  Heat: {lead: HeatValue<0>, end: HeatValue<1>};
  SolvedGame: {};
  greedyWinner(game: SolvedGame): Winner;
  markWinner(game: SolvedGame, predicted: Winner): Mistake | undefined;
  NoteCode: {title_skipped: NoteCodeValue<0>, text_ignored: NoteCodeValue<1>, thousands: NoteCodeValue<2>, count_dropped: NoteCodeValue<3>, maybe_count: NoteCodeValue<4>, count_mismatch: NoteCodeValue<5>, gap_skipped: NoteCodeValue<9>, lines_joined: NoteCodeValue<6>, index_skipped: NoteCodeValue<7>, maybe_title: NoteCodeValue<8>};
  linearSteps(row: ArrayLike<number>): LinearStep[];
  quiz(game: SolvedGame, chosen: ArrayLike<number>): Question[];
  linearLine(row: ArrayLike<number>): Float64Array;
  Player: {first: PlayerValue<1>, second: PlayerValue<2>};
  ErrorCode: {empty: ErrorCodeValue<0>, too_large: ErrorCodeValue<1>, too_long: ErrorCodeValue<2>, too_long_for_method: ErrorCodeValue<3>, text_too_long: ErrorCodeValue<4>, not_a_number: ErrorCodeValue<5>, fraction: ErrorCodeValue<6>, decimal_comma: ErrorCodeValue<7>, missing_value: ErrorCodeValue<8>, ambiguous_separator: ErrorCodeValue<9>, ambiguous_point: ErrorCodeValue<10>, leading_zero: ErrorCodeValue<11>, range: ErrorCodeValue<12>, several_rows: ErrorCodeValue<13>, stray_number: ErrorCodeValue<14>, unbalanced: ErrorCodeValue<15>, parity_needs_even: ErrorCodeValue<16>, table_shape: ErrorCodeValue<17>, empty_range: ErrorCodeValue<18>, impossible_even: ErrorCodeValue<19>, impossible_length: ErrorCodeValue<20>, impossible_range: ErrorCodeValue<21>, not_found: ErrorCodeValue<22>, wrong_count: ErrorCodeValue<23>, table_truncated: ErrorCodeValue<24>, table_rounded: ErrorCodeValue<26>, table_of_booleans: ErrorCodeValue<27>, table_without_answer: ErrorCodeValue<28>, several_tables: ErrorCodeValue<25>, table_unknown: ErrorCodeValue<29>, missing_field: ErrorCodeValue<30>, repeated_field: ErrorCodeValue<31>, unknown_field: ErrorCodeValue<32>, not_one_number: ErrorCodeValue<33>, out_of_range: ErrorCodeValue<34>, too_many_values: ErrorCodeValue<35>, too_few_values: ErrorCodeValue<36>, unknown_letter: ErrorCodeValue<37>, unnamed_numbers: ErrorCodeValue<38>, scores_too_large: ErrorCodeValue<39>, no_period: ErrorCodeValue<40>, too_many_calls: ErrorCodeValue<41>, too_many_moves: ErrorCodeValue<42>, too_many_states: ErrorCodeValue<43>, unknown_option: ErrorCodeValue<44>, rules_error: ErrorCodeValue<45>, rules_cycle: ErrorCodeValue<46>};
  isAnswer(expected: boolean | number | string, value: boolean | number | string | null | { other: string }): boolean;
  limitsAllow(limits: ArrayLike<number>[], example: ArrayLike<number>[], input: ArrayLike<number>[]): boolean;
  maxCheckedLength: number;
  maxTraceLength(method: Method): number;
  indexOn(axis: Axis, interval: Interval, rowLength: number): number;
  stepsOf(order: OrderOfRow, states: ArrayLike<number>): Float64Array;
  intervalAt(order: OrderOfRow, step: number): Interval;
  emptySource(order: OrderOfRow, step: number): Interval | undefined;
  heldInArray(length: number, step: number, slot: number): Interval;
  puzzleCount: number;
  puzzle(level: number): Row;
  diagnosisProbe(game: number, input: ArrayLike<number>[]): Row[];
  completeInput(problem: number, input: ArrayLike<number>[]): PlainInput;
  acceptsValue(problem: number, input: ArrayLike<number>[], value: boolean | number | string | null | { other: string }): boolean;
  maxRowLength: number;
  maxTextBytes: number;
  blockedStep(order: OrderOfRow): number | undefined;
  puzzleLevel(row: ArrayLike<number>): number | undefined;
  problemPrinting(probe: number, results: CaseResult[]): number | undefined;
  checkTrace(row: ArrayLike<number>, method: Method): InputError | undefined;
  checkInput(game: number, input: ArrayLike<number>[]): InputAnswer;
  poseInput(problem: number, input: ArrayLike<number>[]): PosedInputAnswer;
  openGame(game: number, input: ArrayLike<number>[]): SolvedGameAnswer;
  openListing(listing: Listing): SolvedGameAnswer;
  parityPlan(row: ArrayLike<number>, firstMove: bigint): ParityPlan;
  solveRow(row: ArrayLike<number>, method: Method): OutcomeAnswer;
  solveGame(game: number, input: ArrayLike<number>[]): OutcomeAnswer;
  sourcesOf(game: SolvedGame, state: bigint): Float64Array;
  markSources(game: SolvedGame, state: bigint, picked: ArrayLike<number>): Mistake | undefined;
  markValue(game: SolvedGame, state: bigint, given: bigint, cells: Cells): Mistake | undefined;
  markMove(game: SolvedGame, state: bigint, move: bigint): Mistake | undefined;
  summarizeListing(listing: Listing, asks: Asks): ListingSummaryAnswer;
  learnAnswer(trial: Trial, input: ArrayLike<number>[], entry: KeyEntry): void;
  review(game: SolvedGame, line: ArrayLike<number>): Review;
  makeRow(request: RowRequest): RowAnswer;
  draws(seed: bigint, count: number, most: bigint): Float64Array;
  sampleInput(game: number, seed: bigint, model: ArrayLike<number>[]): ParsedInput;
  sampleWithin(limits: ArrayLike<number>[], example: ArrayLike<number>[], seed: bigint, wide: boolean): Row[];
  cost(method: Method, row: ArrayLike<number>): Cost;
  worstCost(method: Method, length: number): Cost;
  diagnose(game: SolvedGame, size: bigint, recording: Recording, probe: SolvedGame, probeSize: bigint, onProbe: Recording, isWrong: boolean): Diagnosis;
  mostDiagnosedStates: number;
  checkTable(row: ArrayLike<number>, utf8: EmbindString): CheckAnswer;
  recursionCalls(length: number): string;
  parseInput(game: number, utf8: EmbindString, current: ArrayLike<number>[]): InputAnswer;
  parseField(game: number, field: number, utf8: EmbindString): InputAnswer;
  problemNamed(name: EmbindString): number | undefined;
  standardInput(problem: number, input: ArrayLike<number>[]): string;
  playRow(row: ArrayLike<number>, pairing: Pairing): PlayedRowAnswer;
  checkPairing(game: SolvedGame, pairing: Pairing): InputError | undefined;
  play(game: SolvedGame, pairing: Pairing, mostMoves: number): RowAnswer;
  reply(game: SolvedGame, pairing: Pairing, line: ArrayLike<number>): bigint;
  compare(game: SolvedGame, pairing: Pairing, opening: ArrayLike<number>): ComparisonAnswer;
  clearerInput(game: number, pairing: Pairing): Row[];
  parse(utf8: EmbindString, counted: boolean): ParseAnswer;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
