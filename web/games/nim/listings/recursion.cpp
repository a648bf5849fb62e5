#include <vector>
using namespace std;

// @call
bool wins(const vector<int>& take, int stones) {
  // @base
  if (stones < take[0]) return false;
  // @fill 7
  bool best = false;
  for (const int x : take) {
    if (x > stones) break;
    best = !wins(take, stones - x);
    if (best) break;
  }
  return best;
}

bool canWinNim(int n, const vector<int>& take = {1, 2, 3}) {
  // @result
  return wins(take, n);
}
