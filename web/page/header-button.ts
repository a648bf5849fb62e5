import { html, nothing, type TemplateResult } from 'lit';

const paths = {
  share: 'M8 10V1.5M5 4.5l3-3 3 3M5 7H2.5v7.5h11V7H11',
  present: 'M1.5 2.5h13v8h-13zM8 10.5v3M5 14h6',
  language:
    'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13c-3.5 3-3.5 10 0 13 3.5-3 3.5-10 0-13M1.5 8h13',
  theme:
    'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13v13M9.3 2v12M10.6 2.4v11.2M11.9 3v10M13.2 4.5v7',
  fullScreen: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  previous: 'M10 3 5 8l5 5',
  next: 'm6 3 5 5-5 5',
  keys: 'M5 5a3 3 0 1 1 4.5 2.6C8.5 8.2 8 8.8 8 10.5M8 13.5v.1',
};

export function headerIcon(name: keyof typeof paths): TemplateResult {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${paths[name]}></path></svg>`;
}

interface HeaderButtonOptions {
  /** It stands for the text where room is short; with `iconOnly`, always. */
  readonly icon?: keyof typeof paths;
  readonly iconOnly?: boolean;
  readonly pressed?: boolean;
  readonly current?: boolean;
  readonly opensDialog?: boolean;
}

export function headerButton(
  text: string,
  action: () => void,
  options: HeaderButtonOptions = {},
): TemplateResult {
  const { icon, iconOnly, pressed, current, opensDialog } = options;
  return html`<button
    class=${iconOnly ? 'icon-only' : icon ? 'shortens' : nothing}
    title=${icon ? text : nothing}
    aria-label=${icon ? text : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-current=${current ? 'true' : nothing}
    aria-haspopup=${opensDialog ? 'dialog' : nothing}
    @click=${action}
  >
    ${icon ? headerIcon(icon) : nothing}<span>${text}</span>
  </button>`;
}
