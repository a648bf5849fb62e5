// Judges programs as the page does, but in the command's process for programs. It needs a build, since the workers lie in the
// side files.
import { build } from 'esbuild';
import { root } from '../../wasm/tools/shell.js';
import { guessLanguage } from '../../web/judge/languages.js';
import { runOnInput, runTests } from '../../web/judge/examine.js';
import { common } from '../../web/tools/bundle.js';
import { app, core } from '../state/support.js';
import '../../dist/predict-the-winner.python.js';
import '../../dist/predict-the-winner.runner.js';

const entryPoints = [`${root}/web/runner/confined.ts`];
const options = { ...common, entryPoints, platform: 'node', format: 'esm', write: false };
const [{ text }] = (await build(options)).outputFiles;
const module = `${text}\n//# sourceURL=confined.js`;
const { confinedRunner } = await import(`data:text/javascript,${encodeURIComponent(module)}`);

async function examined(examine, source, { language, problem, scope = 'small', input } = {}) {
  const runner = confinedRunner(language ?? guessLanguage(source), source);
  const inputFor = (game) => input ?? app.gameNamed(game).example;
  try {
    const report = await examine(core, runner, { hint: { problem }, scope, inputFor });
    return { ...report, ...report.judgement?.verdict, ...report.replay };
  } finally {
    runner.stop();
  }
}

/** The report, with the facts of its verdict and its replay. The judge's limits are left out unless the `scope` is `whole`. */
export const judged = (source, options) => examined(runTests, source, options);

export const triedOn = (input, source) => examined(runOnInput, source, { input });

/** The fault of a report, with the event that it is about. */
export function faultOf({ diagnosis, recording }) {
  const { kind, slip, culprit } = diagnosis.fault ?? {};
  const { label, line } = recording.events[culprit?.event] ?? {};
  return { kind, slip, label, line };
}
