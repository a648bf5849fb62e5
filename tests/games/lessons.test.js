// The form of the lessons, and the games' code on the path. Each game's own tests check what its lesson says.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { missOf } from '../../web/model/lesson-plan.js';
import { piecesOf } from '../../web/model/sketch.js';
import { gameIds } from '../../web/tools/games.js';
import { app } from '../state/support.js';
import { bracketed, lessonOf, numbersOf, wordsOf, written } from './lesson.js';
import { references } from './references.js';
import { leadAt } from './support.js';

const ids = gameIds().filter((id) => id !== 'coins');
const translations = ['es', 'pt-BR', 'zh-Hans'];

/** The code, the rows and the numbers of a sentence. */
function factsOf(text) {
  const ungrouped = text.replace(/(?<=\d)[,.](?=\d{3}\b)/g, '');
  return ungrouped.match(/`.*?`|\[.*?\]|−?\d+/g)?.sort() ?? [];
}

for (const id of ids) {
  test(`${id} goes from playing to code, in parts that fit a slide and a phone`, async () => {
    const { parts, words } = await lessonOf(id);
    const names = Object.keys(parts);
    assert.deepEqual(Object.keys(words), names);
    assert.deepEqual([names[0], names.at(-1)], ['play', 'code']);
    assert.equal(parts.play.illustration.mode, 'challenge');
    for (const [name, { illustration, answered = {} }] of Object.entries(parts)) {
      const { length } = words[name].text.split(' ');
      assert.ok(length >= 50 && length <= 80, `${name}: ${length} words`);
      for (const attribute of Object.keys(answered)) assert.ok(attribute in illustration, name);
      if ('ask' in illustration) assert.equal(illustration.step, `question:${answered.step}`);

      if (illustration.game) continue;
      const { nums = '0', stones = '0', max = '0' } = illustration;
      assert.ok(numbersOf(nums).length <= 6 && Number(stones) <= 12 && Number(max) <= 4, name);
      const row = bracketed(numbersOf(nums)).replace(/[[\]]/g, ' ');
      for (const [, coins] of Object.values(words[name])
        .join(' ')
        .matchAll(/\[(.*?)\]/g))
        assert.ok(row.includes(` ${coins} `), `${name}: ${coins}`);
    }
  });

  test(`${id} has the same numbers, rows and code in every language`, async () => {
    const factsIn = async (tag) =>
      Object.entries(await wordsOf(id, tag)).flatMap(([name, part]) =>
        Object.entries(part).map(([key, text]) =>
          [name, key, ...factsOf([text].flat().join(' '))].join(' '),
        ),
      );
    for (const tag of translations) assert.deepEqual(await factsIn(tag), await factsIn('en'), tag);
  });
}

for (const id of gameIds()) {
  test(`each question on ${id} takes an answer, and has a reason for every wrong one`, async () => {
    const { parts } = app.gameNamed(id).lesson;
    for (const tag of ['en', ...translations]) {
      for (const [name, told] of Object.entries(await wordsOf(id, tag))) {
        const [{ reply, illustration }, label] = [parts[name], `${name} in ${tag}`];
        if (!reply) {
          assert.deepEqual([name, illustration.mode], ['play', 'challenge']);
          continue;
        }
        const right = reply.choice ?? reply.number;
        const wrong = told.choices
          ? [...told.choices.keys()].filter((at) => at !== right)
          : [...(reply.slips ?? []), 1e6];
        assert.equal(missOf(reply, right, told), undefined, label);
        assert.deepEqual(
          wrong.map((given) => missOf(reply, given, told)),
          told.misses,
          label,
        );
        if ('number' in reply)
          assert.match(
            told.answer,
            new RegExp(`(?<![\\d−])${written(right)}(?!\\d)|three|tres|três|三`),
            label,
          );
      }
    }
  });

  test(`the few lines that show ${id} on the path run, and agree with brute force`, () => {
    const { inputs, edgeCases, start } = references[id];
    const { sketch, examples } = app.gameNamed(id);
    const cases = [
      ...edgeCases,
      ...fc.sample(inputs, { seed: 3, numRuns: 60 }),
      ...(id === 'can-i-win' ? [examples.outOfReach, { max: 3, target: 0 }] : []),
    ];
    const driver = 'import json, sys\nprint([solve(*args) for args in json.load(sys.stdin)])';
    const printed = execFileSync('python3', ['-c', `${piecesOf(sketch).join('')}\n${driver}`], {
      input: JSON.stringify(cases.map(Object.values)),
    });
    assert.deepEqual(
      JSON.parse(printed),
      cases.map((input) => leadAt(start(input))),
    );
  });
}
