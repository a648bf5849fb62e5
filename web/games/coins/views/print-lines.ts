/** For each language, a line that prints a table so that Check can read it. */
export const printLines = {
  python: 'for row in dp: print(*row)',
  js: 'for (const row of dp) console.log(...row);',
  cpp: "for (auto& row : dp) { for (auto x : row) cout << x << ' '; cout << '\\n'; }",
  java: 'System.out.println(Arrays.deepToString(dp));',
};
