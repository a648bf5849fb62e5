// The Runner for a language that is compiled. Its driver takes these requests:
//
//   load STEPS              forget what earlier cases have left, and allow so many steps a case, or any for 0
//   program                 run the whole program, with the file `case` as standard input
//   call ENTRY VALUES…      call the function of that index, with arguments as arguments.ts writes them
//
// A reply is `KIND NUMBER TEXT`. The number counts the steps, or is the line of a failure.
import type { Case, Core, Failure, Ran, Resource } from '../../../wasm/internal.js';
import { flatArguments } from '../../runner/compiled/arguments.js';
import {
  functionsOf,
  programOf,
  type Program,
  type Syntax,
} from '../../runner/compiled/program.js';
import type { Entry, Outline, RunOptions, Runner } from '../../runner/runner.js';
import { Driver, type Ending, type Heard, type Launch } from './driver.js';
import { MissingProgram, Workshop } from './workshop.js';

export type { Failure, Program };

export interface Toolchain extends Syntax {
  /** Throws a MissingProgram if there is no compiler. */
  build(program: Program, workshop: Workshop): Promise<Launch | Failure>;
  failureOf(ending: Ending): Failure;
  /** How many times a judge's time a program gets. */
  readonly slowness: number;
}

/** Added to each case's time, for loading the program and for a busy machine. */
const spareSeconds = 1;

function readReply(reply: string, printed: string): Ran {
  const [kind, number, ...words] = reply.split(' ');
  const [text, steps] = [words.join(' '), Number(number)];
  const line = Number(number) || undefined;
  if (kind === 'crashed') return { kind, message: text, line };
  if (kind === 'exhausted') return { kind, resource: text as Resource, line };
  if (kind === 'printed') return { kind: 'returned', value: printed, steps };
  if (kind === 'string') return { kind: 'returned', value: text, steps };
  if (kind === 'other' || /inf|nan/i.test(text))
    return { kind: 'returned', value: { other: text }, steps };
  return { kind: 'returned', value: JSON.parse(text) as boolean | number | null, steps };
}

class CompiledRunner implements Runner {
  readonly #workshop = new Workshop();
  readonly #toolchain: Toolchain;
  readonly #program: Program;
  #built: Promise<Launch | Failure> | undefined;
  #driver: Driver | undefined;

  constructor(toolchain: Toolchain, program: Program) {
    this.#toolchain = toolchain;
    this.#program = program;
  }

  async outline(): Promise<Outline> {
    const built = await this.#build();
    return 'kind' in built
      ? { functions: [], readsInput: false, failure: built }
      : {
          functions: functionsOf(this.#program),
          readsInput: this.#program.readsInput,
        };
  }

  /** It also stops after a crash, since a sanitizer takes long over each report. */
  async run(
    entry: Entry,
    cases: readonly Case[],
    { seconds, mostSteps = 0 }: RunOptions,
  ): Promise<Ran[]> {
    const built = await this.#build();
    if ('kind' in built) return [built];
    const driver = await this.#loaded(built, mostSteps);
    const time = seconds * this.#toolchain.slowness + spareSeconds;
    const results: Ran[] = [];
    for (const posed of cases) {
      const ran = this.#ranOf(await driver.ask(this.#requestFor(entry, posed), time));
      results.push(ran);
      if (ran.kind === 'returned') continue;
      driver.end();
      this.#driver = undefined;
      break;
    }
    return results;
  }

  stop(): void {
    this.#workshop.close();
  }

  #build(): Promise<Launch | Failure> {
    return (this.#built ??= this.#toolchain.build(this.#program, this.#workshop));
  }

  async #loaded(launch: Launch, mostSteps: number): Promise<Driver> {
    const driver = (this.#driver ??= new Driver(this.#workshop, launch));
    const heard = await driver.ask(`load ${String(mostSteps)}`, 60);
    if ('reply' in heard) return driver;
    throw new MissingProgram([launch.tool], 'ending' in heard ? heard.ending.errors : '');
  }

  #requestFor(entry: Entry, { arguments: args, standardInput }: Case): string {
    if (entry === undefined) {
      this.#workshop.write({ case: standardInput });
      return 'program';
    }
    const index = this.#program.entries.findIndex(({ name }) => name === entry);
    return ['call', index, ...flatArguments(args)].join(' ');
  }

  #ranOf(heard: Heard): Ran {
    if ('reply' in heard) return readReply(heard.reply, heard.printed);
    if ('ending' in heard) return this.#toolchain.failureOf(heard.ending);
    return { kind: 'exhausted', resource: heard.resource };
  }
}

export function compiledRunner(core: Core, toolchain: Toolchain, source: string): Runner {
  return new CompiledRunner(
    toolchain,
    programOf(source, toolchain, ({ name }) => core.judge.problemNamed(name) !== undefined),
  );
}
