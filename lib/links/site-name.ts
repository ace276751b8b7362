import { hostOf } from './address.ts';

const LONGEST_PART = 24;

/** The labels of a host's name, less such endings as .com and .co.uk. */
const labelsOf = (host: string): string[] =>
  host.replace(/(\.(co|com|org|net|ac|gov|edu)(?=\.\w\w$))?\.[^.]+$/, '').split('.');

const capitalized = (label: string): string =>
  label.length <= 3 ? label.toUpperCase() : label.replace(/^./, (first) => first.toUpperCase());

/** BBC for bbc.co.uk, Google Docs for docs.google.com, and Wikipedia for en.wikipedia.org. */
const nameFrom = (labels: string[]): string =>
  labels
    .slice(-2)
    .reverse()
    .filter((label, index) => index === 0 || label.length > 3)
    .map(capitalized)
    .join(' ');

/** The name for an address as it was typed, which has its accents where the stored one has codes. */
export function nameOfTyped(typed: string, url: string): string {
  const word = hostOf(url).includes('xn--') && /([\p{L}\p{M}\d-]+)\.[^./]+(\/|$)/u.exec(typed)?.[1];
  return word ? capitalized(word) : siteName(url);
}

/**
 * A site's name: the part of its page's title that echoes its address, or else the address's main
 * word. The rest of a title can be private, as “Inbox (3) - me@example.com” is.
 */
export function siteName(url: string, title = ''): string {
  const host = hostOf(url);
  if (!/^[a-z\d.-]*[a-z]$/.test(host) || host.includes('xn--')) return host;
  const labels = labelsOf(host);
  const echoes = (part: string): boolean => {
    const plain = part
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z\d]/g, '');
    const isIn = (label: string): boolean => label.length > 2 && plain.includes(label);
    return labels.some(
      (label) => plain === label || (isIn(label) && plain.length <= label.length + 8),
    );
  };
  const [echo] = title
    .split(/\s+[-–—|·•/]\s+|[:,]\s+/)
    .filter((part) => part.length <= LONGEST_PART && !/[@(]/.test(part) && echoes(part))
    .sort((a, b) => a.length - b.length);
  return echo ?? nameFrom(labels);
}
