/** The names of things on screen, by which words, bars and flights refer to them. */
export const marks = {
  cell: (name: string): string => `cell:${name}`,
  call: (id: number): string => `call:${String(id)}`,
  coin: (index: number): string => `coin:${String(index)}`,
  /** A coin in a player's tray. */
  chip: (index: number): string => `chip:${String(index)}`,
  /** What a move gains, on the bar of its option. */
  gain: (move: number): string => `gain:${String(move)}`,
};
