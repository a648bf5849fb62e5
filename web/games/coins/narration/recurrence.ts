import type { Option, State, Worked } from '../../../../wasm/internal.js';
import { range } from '../../../drawing/box.js';
import { marks } from '../../../drawing/marks.js';
import type { Equation, Naming, Quantity } from '../../../model/skin.js';
import { operand, plain } from '../../../words/format.js';
import type { Notation } from '../../../words/notation.js';
import type { Ends } from '../../rows.js';

/** The same quantity in symbols, in indices and in values. */
interface Spellings {
  readonly texts: readonly string[];
  readonly about: string;
}

/** The recurrence for one cell, as a method writes it. */
export function recurrenceOf(
  worked: Worked<Ends['parts']>,
  naming: Naming,
  notation: Notation,
): Equation[] {
  const { state, isBase, value, options, stake } = worked;
  const { index } = notation;
  const [i, j] = state.parts;
  const held = (symbols: string[], { parts }: State, value: string): Spellings => ({
    texts: [naming(symbols), naming(parts.map(index)), value],
    about: marks.cell(parts.join()),
  });
  const gainOf = ({ move, gain }: Option): Spellings => {
    const [letter, place] = move === 0 ? ['i', i] : ['j', j];
    if (stake === undefined || isBase)
      return {
        texts: [`nums[${letter}]`, `nums[${index(place)}]`, plain(gain)],
        about: marks.coin(place),
      };
    return {
      texts: ['sum(i,j)', `sum(${index(i)},${index(j)})`, plain(stake)],
      about: range(i, j).map(marks.coin).join(' '),
    };
  };

  const result = held(['i', isBase ? 'i' : 'j'], state, notation.value(value));
  const terms = options.map((option) => ({
    gain: gainOf(option),
    rest:
      option.next &&
      held(option.move === 0 ? ['i+1', 'j'] : ['i', 'j−1'], option.next, operand(option.rest)),
  }));
  return result.texts.map((_, at) => {
    const quantity = ({ texts, about }: Spellings): Quantity => ({ text: texts[at] ?? '', about });
    return {
      result: quantity(result),
      options: terms.map(({ gain, rest }) => ({
        gain: quantity(gain),
        rest: rest && quantity(rest),
      })),
    };
  });
}
