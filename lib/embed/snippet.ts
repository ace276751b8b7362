import type { Markup } from './markup.ts';

const escaped = (text: string): string =>
  text.replace(/[&"'<>]/g, (one) => `&#${one.charCodeAt(0)};`);

function written([name, value]: [string, string]): string {
  if (!value && name !== 'controls') return ` ${name}`;
  // JSON stays readable between single quotes.
  return value.startsWith('{"')
    ? ` ${name}='${escaped(value).replaceAll('&#34;', '"')}'`
    : ` ${name}="${escaped(value)}"`;
}

export function snippetOf({ tag, attributes, styles }: Markup, script: string): string {
  const style = Object.entries(styles)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
  const all = Object.entries({ ...attributes, ...(style && { style }) });
  return `<script type="module" src="${escaped(script)}"></script>\n<${tag}${all.map(written).join('')}></${tag}>`;
}

/** Its size is in attributes as well as in a style, since some editors strip styles. */
export const frameOf = (link: string, title: string): string =>
  `<iframe src="${escaped(link)}" title="${escaped(title)}" width="480" height="640" style="max-width: 100%; border: 0" allow="clipboard-write; web-share"></iframe>`;
