import { hostOf } from './address.ts';

const LONGEST_PART = 24;

/** The labels of a host's name, less such endings as .com and .co.uk. */
const labelsOf = (host: string): string[] =>
  host.replace(/(\.(co|com|org|net|ac|gov|edu)(?=\.\w\w$))?\.[^.]+$/, '').split('.');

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
  return echo ?? (labels.at(-1) ?? host).replace(/^./, (initial) => initial.toUpperCase());
}
