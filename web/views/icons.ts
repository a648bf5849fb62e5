import { html, type TemplateResult } from 'lit';

const paths = {
  play: 'M5 3v10l8-5z',
  pause: 'M4 3h2v10H4zM10 3h2v10h-2z',
  restart: 'M4 3v10M12 3 7 8l5 5',
  previous: 'M10 3 5 8l5 5',
  next: 'm6 3 5 5-5 5',
  result: 'M12 3v10M4 3l5 5-5 5',
  down: 'm4 6 4 4 4-4',
  enter: 'M13 3v6H3m3-3L3 9l3 3',
  close: 'm4 4 8 8m0-8-8 8',
  zoomIn: 'M3 8h10M8 3v10',
  zoomOut: 'M3 8h10',
  fit: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  file: 'M9 2H3.5v12h9V5.5L9 2v3.5h3.5',
  dice: 'M2 2h12v12H2zM5 5h.1M8 8h.1M11 11h.1',
  sliders: 'M2 5h12M2 11h12M6 3v4M10 9v4',
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon icon-${name}" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${paths[name]}></path>
  </svg>`;
}
