// Browsers and Node have this, but this layer compiles without the types of either.
declare const URL: {
  new (text: string): { href: string; protocol: string; hostname: string; password: string };
  canParse(text: string): boolean;
};

/** With these limits, a full set of links takes about a quarter of the room in sync. */
export const LIMITS = { links: 24, address: 1000, name: 40 };

type AddressProblem = 'empty' | 'not-an-address' | 'not-a-web-page' | 'has-password' | 'too-long';

export type LinkProblem = AddressProblem | 'name-too-long' | 'too-many' | 'already-there';

/** A colon that a port follows, as in `localhost:3000`, ends no scheme. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;

/** Such hosts seldom have https. */
const LOCAL =
  /^(?:[\d.]+|\[[^/]*\]|[\w-]+|[^/?#]+\.(?:localhost|local|lan|internal|home\.arpa))(?:[:/?#]|$)/i;

/** The address of a web page, from what someone typed or pasted. */
export function readAddress(typed: string): { url: string } | { problem: AddressProblem } {
  if (typed.length > 2 * LIMITS.address) return { problem: 'too-long' };
  const text = typed
    .replace(/\p{Cf}/gu, '')
    .replace(/^[\s<"“']+|[\s>"”']+$/g, '')
    // An address that was pasted after a typed start.
    .replace(/^https?:\/\/(?=https?:\/\/)/i, '');
  if (!text) return { problem: 'empty' };
  const hasScheme = SCHEME.test(text);
  // A bare word would pass for a host's name, and so would an email address for a login. Offices have `go/…`.
  const looksLikeHost =
    /^(?:[^\s/@.]+\.[^\s/@]+|localhost|[\w-]+:\d+|\[[\da-f:]+\]|go(?=\/\S+$))(?:[/:?#]|$)/i.test(
      text,
    );
  const whole = hasScheme ? text : `${LOCAL.test(text) ? 'http' : 'https'}://${text}`;
  if (!(hasScheme || looksLikeHost) || !URL.canParse(whole)) return { problem: 'not-an-address' };
  const { href, protocol, hostname, password } = new URL(whole);
  if (!/^https?:$/.test(protocol)) return { problem: 'not-a-web-page' };
  if (!/^[\w.[\]:-]+$/.test(hostname)) return { problem: 'not-an-address' };
  if (password) return { problem: 'has-password' };
  return href.length > LIMITS.address
    ? { problem: 'too-long' }
    : { url: href.replaceAll(' ', '%20') };
}

export const hostOf = (url: string): string =>
  URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, '') : url;
