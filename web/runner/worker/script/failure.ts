// What a thrown value says to the learner.
import type { Failure } from '../../messages.js';
import { exhaustionOf, messageLength } from '../program.js';
import { shortened } from '../shortened.js';
import { inspect } from './inspect.js';

/** The name of the program in a stack trace. */
export const fileName = 'your-program';

const place = new RegExp(`${fileName}:(\\d+)`);

/** The parsers give a place of their own, since the program has not begun to run. */
function lineOf({ loc, stack = '' }: Error & { loc?: { line: number } }) {
  return loc?.line ?? Number(place.exec(stack)?.[1]);
}

function messageOf(error: unknown) {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  const message = error.message.replace(/ \(\d+:\d+\)$/, '').replace(/\$ptw[.\w]+/g, '');
  return `${error.name}: ${message}`;
}

export function failureOf(error: unknown): Failure {
  const line = error instanceof Error && lineOf(error);
  const failure = exhaustionOf(error) ?? {
    kind: 'crashed',
    message: shortened(messageOf(error), messageLength),
  };
  return { ...failure, ...(line && { line }) };
}
