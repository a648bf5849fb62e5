// Drawing programs know little CSS, and none of its variables. So a figure's shapes carry, as
// attributes with literal colours, what the style sheets give them on screen.
import { compile } from 'css-select';
import { parse, SelectorType, type Selector } from 'css-what';
import { Element, type AnyNode } from 'domhandler';
import { palettes } from '../drawing/palette.js';
import pictureCss from '../drawing/picture.css';
import type { Settings } from '../settings/settings.js';
import figureCss from './figure.css';

type Properties = Record<string, string>;

/** The properties that SVG also takes as attributes. */
const paintable = /^(fill|stroke|text-anchor|font-weight)/;

function specificityOf(selector: Selector[]): number {
  const ofPart = (part: Selector): number => {
    if (part.type === SelectorType.Pseudo && Array.isArray(part.data))
      return Math.max(...part.data.map(specificityOf));
    return part.type === SelectorType.Attribute ? 100 : Number(part.type === SelectorType.Tag);
  };
  return selector.reduce((sum, part) => sum + ofPart(part), 0);
}

/** From the weakest up. The two sheets are minified, and hold nothing but plain rules. */
const rules = [...(pictureCss + figureCss).matchAll(/([^{}]+)\{([^}]*)\}/g)]
  .flatMap(([, selectors = '', body = '']) =>
    parse(selectors).map((selector) => ({
      specificity: specificityOf(selector),
      matches: compile<AnyNode, Element>([selector], { xmlMode: true }),
      properties: Object.fromEntries(
        body.split(';').map((line) => line.split(':').map((part) => part.trim())),
      ) as Properties,
    })),
  )
  .sort((a, b) => a.specificity - b.specificity);

function resolve(value: string, variables: Properties): string {
  const [, name, fallback] = /^var\((--[\w-]+)(?:, *(.*))?\)$/.exec(value) ?? [];
  return name ? resolve(variables[name] ?? fallback ?? 'none', variables) : value;
}

export class Painter {
  readonly #colours: Properties;
  /** An animation has the same few shapes at hundreds of steps. */
  readonly #painted = new Map<string, string>();

  constructor(private readonly theme: Settings['theme']) {
    const palette = Object.entries(palettes[theme === 'dark' ? 'dark' : 'light']);
    this.#colours = Object.fromEntries(palette.map(([name, colour]) => [`--${name}`, colour]));
  }

  /** Turns the light colours into the dark ones, in a browser that prefers those. */
  get css(): string {
    if (this.theme !== 'auto') return '';
    const swaps = (Object.keys(palettes.light) as (keyof typeof palettes.light)[]).flatMap((name) =>
      ['fill', 'stroke'].map(
        (part) => `[${part}="${palettes.light[name]}"]{${part}:${palettes.dark[name]}}`,
      ),
    );
    return `@media (prefers-color-scheme:dark){${swaps.join('')}}`;
  }

  /** The markup must close every tag with another, as `markupOf` does. */
  paint(markup: string): string {
    const painted = this.#painted.get(markup) ?? this.#paintTags(markup);
    this.#painted.set(markup, painted);
    return painted;
  }

  #paintTags(markup: string): string {
    const open: { element: Element; variables: Properties }[] = [];
    return markup.replace(
      /<(\/?)(\w+)([^>]*)>/g,
      (tag, closes: string, name: string, rest: string) => {
        if (closes) {
          open.pop();
          return tag;
        }
        const parent = open.at(-1);
        const element = new Element(name, { class: / class="(.*?)"/.exec(rest)?.[1] ?? '' });
        element.parent = parent?.element ?? null;
        const own = rules.filter(({ matches }) => matches(element)).map((rule) => rule.properties);
        const properties = Object.assign({}, ...own) as Properties;
        const variables = { ...(parent?.variables ?? this.#colours), ...properties };
        open.push({ element, variables });
        const attributes = Object.entries(properties)
          .filter(([property]) => paintable.test(property))
          .map(([property, value]) => ` ${property}="${resolve(value, variables)}"`);
        return `<${name}${rest}${attributes.join('')}>`;
      },
    );
  }
}
