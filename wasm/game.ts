// `solver.game(id)`: the public face of every game.
import { Analysis } from './analysis.js';
import { Form, gamesOf } from './form.js';
import type { GameId, GameSolver, GameStep, State, Way } from './game-types.js';
import { checkOption, checkWhole } from './input-error.js';
import type { Engine } from './start.js';
import { traceOf } from './trace.js';
import type { Trace } from './types.js';

const methods = ['recursion', 'memo', 'table'];
const ways: readonly Way[] = ['optimal', 'greedy', 'random'];
const mostMoves = 100_000;

export function gameIds(engine: Engine): GameId[] {
  return gamesOf(engine).map(({ id }) => id as GameId);
}

export function gameSolver(engine: Engine, id: string): GameSolver {
  const form = new Form(engine, id);
  return {
    solve(input) {
      const fields = form.fieldsOf(input);
      const outcome = form.unwrap(engine.solveGame(form.game, fields), fields);
      const { answer, firstWins, difference, firstScore, secondScore } = outcome;
      const scores = form.entry.scored && {
        difference: Number(difference),
        firstScore: Number(firstScore),
        secondScore: Number(secondScore),
      };
      return { answer, firstWins, ...scores };
    },

    parse: (text, options) => form.parse(text, Boolean(options?.count)),

    trace(input, options) {
      const { method = 'table' } = options ?? {};
      checkOption('method', method, methods);
      const analysis = new Analysis(engine, form, input);
      return method === 'table' ? tableTrace(analysis) : treeTrace(analysis, method);
    },

    play(input, options) {
      const { first = 'optimal', second = 'optimal', seed = 0 } = options ?? {};
      checkOption('first', first, ways);
      checkOption('second', second, ways);
      checkWhole('seed', seed);
      const analysis = new Analysis(engine, form, input);
      const { turns, ending } = analysis.review(analysis.line({ first, second, seed }, mostMoves));
      const moves = turns.map(({ player, state, move, gain }) => ({ player, state, move, gain }));
      return analysis.scored ? { moves, ...ending } : { moves, winner: ending.winner };
    },
  };
}

function workedStep(analysis: Analysis, state: State): GameStep {
  const { base, value, options, tried } = analysis.worked(state);
  return { kind: base ? 'base' : 'fill', state, value, options: options.slice(0, tried) };
}

function tableTrace(analysis: Analysis): Trace<GameStep> {
  return traceOf(analysis.stateCount, (index) => workedStep(analysis, analysis.stateAt(index)));
}

function treeTrace(analysis: Analysis, method: 'recursion' | 'memo'): Trace<GameStep> {
  const { calls, steps } = analysis.tree(method);
  return traceOf(steps.length, (index) => {
    const { kind, call } = steps[index] as (typeof steps)[number];
    const { state, value } = calls[call] as (typeof calls)[number];
    const options = kind === 'fill' ? workedStep(analysis, state).options : [];
    return { kind, state: { ...state }, value, options };
  });
}
