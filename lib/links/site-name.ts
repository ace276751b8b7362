import { toUnicode } from 'punycode/';
import { parse } from 'tldts';
import { hostOf } from './address.ts';

const LONGEST_PART = 24;

/** The labels of a host's name, less such endings as .com, .co.uk and .gob.mx. */
function labelsOf(host: string): string[] {
  const { subdomain, domainWithoutSuffix } = parse(host);
  return (domainWithoutSuffix ? `${subdomain}.${domainWithoutSuffix}` : host)
    .split('.')
    .filter(Boolean);
}

/** A short name is taken for initials, unless it reads as a word. */
const capitalized = (label: string): string =>
  label.length <= 3 && !/^[^aeiou][aeiou][^aeiou]$/.test(label)
    ? label.toUpperCase()
    : label.replace(/^./, (first) => first.toUpperCase());

/** BBC for bbc.co.uk, Google Docs for docs.google.com, and Wikipedia for en.wikipedia.org. */
const nameFrom = (labels: string[]): string =>
  labels
    .slice(-2)
    .reverse()
    .filter((label, index) => index === 0 || label.length > 3)
    .map(capitalized)
    .join(' ');

/** The site's name, with that of the page in front if another link has the site's already. */
export function nameForLink(url: string, others: readonly { name: string }[]): string {
  const site = siteName(url);
  if (!others.some(({ name }) => name === site)) return site;
  const pages = url
    .replace(/^\w+:\/\/[^/]*|[?#].*/g, '')
    .split('/')
    .map((part) =>
      decoded(part)
        .replace(/\.\w+$/, '')
        .replace(/[-_+]+/g, ' '),
    )
    .filter((part) => part.trim() && !/^(?:index|edit|view|home)$/i.test(part))
    .map(
      (page) =>
        `${page.slice(0, LONGEST_PART).replace(/^./u, (first) => first.toUpperCase())} · ${site}`,
    );
  return pages.findLast((page) => !others.some(({ name }) => name === page)) ?? site;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * A site's name: the part of its page's title that echoes its address, or else the address's main
 * word. The rest of a title can be private, as “Inbox (3) - me@example.com” is.
 */
export function siteName(url: string, title = ''): string {
  const host = hostOf(url);
  if (!/^[a-z\d.-]*(?:[a-z]|xn--\w+)$/.test(host)) return host;
  const labels = labelsOf(host).map(toUnicode);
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
