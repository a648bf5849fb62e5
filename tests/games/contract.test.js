// What holds for every game.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { sum } from '../solver/support.js';
import { core, leadAt, range, references, solver } from './support.js';

const winnerBy = (lead) => (lead === 0 ? 0 : lead > 0 ? 1 : 2);
const valueOf = ({ gain, next }) => gain - leadAt(next);

/** Each position that a game can reach, by its state. */
function reachable(position, found = new Map()) {
  const key = JSON.stringify(position.state);
  if (!position.state || found.has(key)) return found;
  found.set(key, position);
  for (const { next } of position.moves()) reachable(next, found);
  return found;
}

test('every game has a reference', () => {
  assert.deepEqual(solver.games, Object.keys(references));
});

for (const [id, reference] of Object.entries(references)) {
  describe(id, () => {
    const game = solver.game(id);
    const holds = (name, check) =>
      test(name, () => {
        const onInput = (input) => check(input, reference.start(input), core.analyse(id, input));
        fc.assert(fc.property(reference.inputs, onInput), { seed: 20, numRuns: 40 });
      });

    holds('every method ends with the value that brute force gives', (input, start, { scored }) => {
      const lead = leadAt(start);
      const result = game.solve(input);
      assert.equal(result.firstWins, id === 'coins' ? lead >= 0 : lead > 0);
      assert.equal(result.difference, scored ? lead : undefined);
      for (const method of ['recursion', 'memo', 'table']) {
        const { state, value } = game.trace(input, { method }).at(-1);
        assert.deepEqual([state, value], [start.state, lead]);
      }
    });

    holds('every state is worked out as brute force has it', (_, start, analysis) => {
      for (const position of reachable(start).values()) {
        const { state } = position;
        const value = leadAt(position);
        const options = position.moves().map((option) => ({
          ...option,
          next: option.next.state,
          rest: leadAt(option.next),
          value: valueOf(option),
          best: valueOf(option) === value,
        }));
        const worked = analysis.worked(state);
        const winning = analysis.scored ? -1 : options.findIndex((option) => option.value > 0);
        const tried = worked.base ? 0 : winning + 1 || options.length;
        assert.deepEqual(worked, { state, value, base: worked.base, options, tried });
        assert.deepEqual(analysis.values([state]), [value]);
        assert.deepEqual(analysis.stateAt(analysis.indexOf(state)), state);
        assert.ok(Math.abs(value) <= analysis.magnitude());
      }
    });

    holds('seeking equals stepping, and a step reads only what is known', (input) => {
      for (const method of ['recursion', 'memo', 'table']) {
        const trace = game.trace(input, { method });
        const steps = [...trace];
        assert.equal(steps.length, trace.length);
        for (let index = steps.length - 1; index >= 0; index -= 7)
          assert.deepEqual(trace.at(index), steps[index]);
        const known = new Map();
        for (const { kind, state, value, options } of steps) {
          const key = JSON.stringify(state);
          for (const { next, rest } of options)
            assert.equal(next ? known.get(JSON.stringify(next)) : 0, rest);
          if (method !== 'recursion') assert.equal(known.has(key), kind === 'hit');
          if (kind !== 'call') known.set(key, value);
        }
      }
    });

    holds('the best game realises the value', (input, start, { scored }) => {
      const { moves, winner, ...scores } = game.play(input);
      let position = start;
      for (const { state, move, gain } of moves) {
        const byRank = (a, b) => valueOf(b) - valueOf(a) || b.gain - a.gain;
        const [best] = position.moves().sort(byRank);
        assert.deepEqual([state, move, gain], [position.state, best.move, best.gain]);
        position = best.next;
      }
      assert.deepEqual([position.moves(), winner], [[], winnerBy(leadAt(start))]);
      const [firstScore, secondScore] = [1, 2].map((who) =>
        sum(moves.filter(({ player }) => player === who).map(({ gain }) => gain)),
      );
      const expected = scored ? { difference: leadAt(start), firstScore, secondScore } : {};
      assert.deepEqual(scores, expected);
      assert.deepEqual(game.solve(input), { ...game.solve(input), ...expected });
    });

    holds('a review and the marks agree with brute force', (_, start, analysis) => {
      const line = analysis.line({ first: 'random', second: 'random', seed: 5 }, 99);
      const played = analysis.review([...line, 1]);
      assert.deepEqual([played.turns.length, played.over], [line.length, true]);
      let [position, lead, turningMove] = [start, leadAt(start), undefined];
      played.turns.forEach(({ player, state, move, cost }, turn) => {
        const option = position.moves().find((it) => it.move === move);
        const sofar = analysis.review(line.slice(0, turn));
        assert.deepEqual([sofar.state, sofar.toMove, sofar.over], [state, player, false]);
        assert.equal(sofar.ending.winner, winnerBy(lead));
        assert.equal(analysis.reply('random', 5, line.slice(0, turn)), move);
        assert.equal(cost, leadAt(position) - valueOf(option));
        assert.equal(analysis.markMove(state, move) === undefined, cost === 0);
        assert.equal(analysis.markValue(state, leadAt(position)), undefined);
        assert.ok(analysis.markValue(state, -leadAt(position) || 1));
        const { ownScore, opponent } = analysis.playOut(state, move);
        if (analysis.scored) assert.equal(ownScore - opponent.total, valueOf(option));

        const after = player === 1 ? lead - cost : lead + cost;
        if (winnerBy(after) !== winnerBy(lead)) turningMove = turn;
        [position, lead] = [option.next, after];
      });
      assert.deepEqual([played.turningMove, played.ending.winner], [turningMove, winnerBy(lead)]);
    });

    test('a random input can be watched by recursion, and reads back as it is written', () => {
      for (const seed of range(0, 40)) {
        const input = core.randomInput(id, seed);
        assert.ok(game.trace(input, { method: 'recursion' }).length > 2);
        const written = Object.entries(input).map(([name, it]) => [name, JSON.stringify(it)]);
        const text = written.map((pair) => pair.join(' = ')).join(', ');
        assert.deepEqual(game.parse(text), { input, notes: [] });
        assert.deepEqual(game.parse(JSON.stringify(input, null, 2)).input, input);
        assert.deepEqual(core.readInput(id, Object.fromEntries(written)).input, input);
        assert.deepEqual(core.readInput(id, { ...input, other: 1 }).input, input);
      }
    });

    test('what is no state has no index', () => {
      const analysis = core.analyse(id, core.randomInput(id, 1));
      const [name] = Object.keys(analysis.start);
      for (const wild of [-1, 0.5, 1e9, 2 ** 53, 1e300, NaN, undefined, '0'])
        assert.equal(analysis.indexOf({ ...analysis.start, [name]: wild }), undefined);
    });
  });
}
