import assert from 'node:assert/strict';
import { test } from 'node:test';
import { guessLanguage } from '../../web/judge/languages.js';
import { gameIds } from '../../web/tools/games.js';
import { readListings } from '../tools/listings.js';

test('the language of every listing is told from its text', () => {
  const listings = gameIds().flatMap((id) => Object.values(readListings(id)));
  const all = listings.flatMap((languages) => Object.entries(languages));
  assert.ok(all.length > 70);
  for (const [language, { text }] of all) assert.equal(guessLanguage(text), language, text);
});

test('comments, names and types do not mislead', () => {
  for (const [language, source] of [
    ['python', '# include both ends, as in vector<int> dp\nn = int(input())\nprint(n)'],
    ['python', '"""\npublic int f(int[] a) {}\n"""\nclass Solution:\n\tdef f(self): pass'],
    ['js', '/** @param {number[]} nums: number */\nvar f = function (nums) {};'],
    ['js', '// def f(x): in Python\nconst f = (number) => (number ? 1 : number);'],
    ['js', 'function f(number) { return number > 0 ? best: number; }'],
    ['ts', 'function f(nums: number[]): boolean { return true; }'],
    ['ts', 'class Solution { public f(n: number): boolean { return true; } }'],
    ['cpp', 'class Solution {\npublic:\n  bool canWinNim(int n) { return n % 4; }\n};'],
    ['java', 'class Solution {\n  public boolean canWinNim(int n) { return n % 4 != 0; }\n}'],
    [undefined, 'return n % 4'],
  ])
    assert.equal(guessLanguage(source), language, source);
});
