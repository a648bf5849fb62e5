import { svg } from 'lit';
import type { Size } from '../drawing/box.js';
import { outline } from '../drawing/shapes.js';
import { stillOf, sizeOf, type Still, type Layer } from './still.js';
import { mapInSlices, type Job } from './job.js';
import { markupOf } from './markup.js';
import type { ExportSource } from './source.js';

/** Takes in a table of 32 numbers. */
const mostSteps = 600;
const restAtEnd = 4000;

export function stillSvg(source: ExportSource): string {
  const still = stillOf(source, source.shown);
  return svgOfStill(source, still, sizeOf([still]));
}

export function svgOfStill(source: ExportSource, { layers }: Still, size: Size): string {
  return svgFile(source, size, layers.map((layer) => group(layer, layer.shapes)).join(''));
}

/** Every step of the run, each with how long it stays, in milliseconds. */
export function timedStills(
  source: ExportSource,
  job?: Job,
): Promise<(Still & { duration: number })[]> {
  const { playback, settings } = source.store;
  const { timeline, last } = playback;
  return mapInSlices(source.steps(mostSteps), job, (step) => {
    const dwell = step === last ? restAtEnd : timeline.timeOf(step + 1) - timeline.timeOf(step);
    return {
      ...stillOf(source, source.run.show(step, source.view)),
      duration: dwell / settings.speed,
    };
  });
}

/**
 * The whole run, looping, with no script. Each distinct shape is written once, and CSS shows it
 * during the steps that have it. Where motion is unwanted or unsupported, the last step shows.
 */
export async function animatedSvg(source: ExportSource, job?: Job): Promise<string> {
  const stills = await timedStills(source, job);
  let total = 0;
  const starts = stills.map(({ duration }) => (total += duration) - duration);
  const percent = (step: number): string => ((100 * (starts[step] ?? 0)) / total).toFixed(3);

  const animations: string[] = [];
  const animated = (shapes: string[], shown: ReadonlySet<number>): string => {
    if (shown.size === stills.length) return shapes.join('');
    const name = `a${String(animations.length)}`;
    const opacityAt = (step: number): string => (shown.has(step) ? '1' : '0');
    const changes = [...stills.keys()].filter(
      (step) => step === 0 || shown.has(step) !== shown.has(step - 1),
    );
    const keyframes = changes.map((step) => `${percent(step)}%{opacity:${opacityAt(step)}}`);
    animations.push(`.${name}{animation-name:${name}}@keyframes ${name}{${keyframes.join('')}}`);
    return `<g class="timed ${name}" opacity="${opacityAt(stills.length - 1)}">${shapes.join('')}</g>`;
  };

  const content = (stills[0]?.layers ?? []).map((layer, index) => {
    const batches = batchesOf(stills.map(({ layers }) => layers[index]?.shapes ?? []));
    return group(
      layer,
      batches.map(({ shapes, shown }) => animated(shapes, shown)),
    );
  });
  const timing = `.timed{animation:${total.toFixed()}ms step-end infinite}`;
  const css = `@media (prefers-reduced-motion:no-preference){${timing}${animations.join('')}}`;
  return svgFile(source, sizeOf(stills), content.join(''), css);
}

interface Batch {
  readonly shapes: string[];
  readonly shown: ReadonlySet<number>;
}

/** Shapes that come and go together, back to front. */
function batchesOf(stills: readonly (readonly string[])[]): Batch[] {
  const stepsOf = new Map<string, Set<number>>();
  stills.forEach((shapes, step) => {
    for (const shape of shapes)
      stepsOf.set(shape, (stepsOf.get(shape) ?? new Set<number>()).add(step));
  });

  const batches = new Map<string, Batch>();
  for (const [shape, shown] of [...stepsOf].sort(([a], [b]) => depthOf(a) - depthOf(b))) {
    const key = [depthOf(shape), ...shown].join();
    const batch = batches.get(key) ?? { shapes: [], shown };
    batch.shapes.push(shape);
    batches.set(key, batch);
  }
  return [...batches.values()];
}

/** Lines and bands lie behind tiles, and arrows and labels in front of them. */
function depthOf(shape: string): number {
  if (/^<(polyline|rect)/.test(shape)) return 0;
  return shape.startsWith('<g') ? 1 : 2;
}

function group({ x, y }: Layer, content: readonly string[]): string {
  return `<g transform="translate(${x.toFixed(1)} ${y.toFixed(1)})">${content.join('')}</g>`;
}

function svgFile(source: ExportSource, { width, height }: Size, content: string, css = ''): string {
  const { headline } = source.run.show(0, source.view).narration;
  const viewBox = [0, 0, width, height].join(' ');
  const opening = svg`<svg xmlns="http://www.w3.org/2000/svg" width=${width} height=${height} viewBox=${viewBox} role="img" font-family="system-ui, sans-serif"><title>${headline}</title>`;
  const rules = source.painter.css + css;
  const style = rules && `<style><![CDATA[${rules}]]></style>`;
  const paper = markupOf(outline({ x: 0, y: 0, width, height }, 0, 'paper'));
  return `${markupOf(opening)}${style}${source.painter.paint(paper)}${content}</svg>\n`;
}
