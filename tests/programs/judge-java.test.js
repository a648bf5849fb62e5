import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIds } from '../../web/tools/games.js';
import { readListings } from '../tools/listings.js';
import { assertError, assertRefuted, assertRight, judge, verdictOn } from './command.js';

const listingOf = (id) => Object.values(readListings(id)).find(({ java }) => java).java.text;

for (const id of gameIds()) {
  test(`the Java listing of ${id} is right`, async (t) => {
    assert.equal((await verdictOn(t, 'Solution.java', listingOf(id))).verdict, 'right');
  });
}

test('a Solution may be inside any class, recurse deeply, print, and use Pair', (t) =>
  assertRight(
    'stone-game-iii',
    t,
    'a b.java',
    `package leetcode.editor.cn;
    import javafx.util.Pair;
    public class 石子游戏 {
      public static void main(String[] args) { throw new Error("stoneGame(int[] a) {"); }
      class Solution {
        Map<Pair<Integer, Integer>, Integer> memo = new HashMap<>();
        Solution() { super(); }
        @SuppressWarnings(value = "unchecked")
        public String stoneGameIII(int[] v) {
          System.out.println("value 0 true");
          int lead = stoneGameIII(v, 0);
          return lead == 0 ? "Tie" : lead > 0 ? "Alice" : "Bob";
        }
        private int stoneGameIII(int[] v, int i) {
          Pair<Integer, Integer> key = new Pair<>(i, i);
          if (i == v.length || memo.containsKey(key)) return memo.getOrDefault(key, 0);
          int best = Integer.MIN_VALUE;
          for (int j = i, gain = 0; j < Math.min(i + 3, v.length); j++)
            best = Math.max(best, (gain += v[j]) - stoneGameIII(v, j + 1));
          memo.put(key, best);
          return best;
        }
      }
    }`,
  ));

test('a bare method that gives a tie to Player 2 is refuted', async (t) => {
  const method = listingOf('coins')
    .replace(/^class.*|^}/gm, '')
    .replace('>= 0', '> 0');
  assertRefuted(await verdictOn(t, 'a.java', `import java.util.List;${method}`));
});

test('a method may have the name of its class', (t) =>
  assertRight(
    'nim-game',
    t,
    'a.java',
    'class CanWinNim { public CanWinNim() {} public boolean CanWinNim(int n) { return n % 4 > 0; } }',
  ));

const removal = (type) => `import java.io.*;
  public class Removal implements Runnable {
    static ${type} sum;
    public static void main(String[] args) { new Thread(null, new Removal(), "", 1 << 26).start(); }
    public void run() {
      java.util.Scanner in = new java.util.Scanner(System.in);
      int n = in.nextInt();
      long[] a = new long[n], d = new long[n];
      for (int i = 0; i < n; i++) sum += d[i] = a[i] = in.nextInt();
      for (int i = n - 2; i >= 0; i--)
        for (int j = i + 1; j < n; j++) d[j] = Math.max(a[i] - d[j], a[j] - d[j - 1]);
      PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
      out.println((sum + d[n - 1]) / 2);
      out.close();
      in.close();
      System.exit(0);
    }
  }`;

test('a program that reads standard input may start a thread, close its streams and exit', (t) =>
  assertRight('cses-removal-game', t, 'a.java', removal('long')));

test('an overflow shows as a wrong answer', async (t) => {
  const { verdict, input } = await verdictOn(t, 'a.java', removal('int'));
  const sum = input.nums.reduce((a, b) => a + b);
  assert.ok(verdict === 'wrong' && sum !== (sum | 0));
});

test('a bad index and a compile error have their lines', async (t) => {
  const ending = (text) =>
    `package a;\n\n${listingOf('coins').replace(/dp\[0\]\[n - 1\].*/, text)}`;
  await assertError(/Index 1 out of bounds/, t, 'a.java', ending('dp[0][n] >= 0; // here'));
  await assertError(/symbol: variable lead/, t, 'a.java', ending('lead >= 0; // here'));
});

test('a missing javac is named', async (t) => {
  const { status, stderr } = await judge(t, 'a.java', listingOf('coins'), [], { PATH: '' });
  assert.equal(status, 1);
  assert.match(stderr, /not on the PATH.*javac$/m);
});

test('a trusted Java program is marked as one of a class', async (t) => {
  const { stdout, status } = await judge(t, 'ana.java', listingOf('coins'), ['--csv', 'g.csv']);
  assert.equal(status, 0);
  assert.match(stdout, /^ana +Right/);
});

test('an infinite answer is wrong', async (t) => {
  const source = 'class Solution { public double stoneGameVII(int[] a) { return 1.0 / 0; } }';
  assert.equal((await verdictOn(t, 'Solution.java', source)).verdict, 'wrong');
});
