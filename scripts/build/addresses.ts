import { loadEnv } from 'vite';
import { BRAND } from '../../lib/brand.ts';
import { messageOf } from '../../lib/storage/store.ts';

/** Where the site and the source are published. Each is '' for nowhere. */
export type Addresses = { site: string; source: string };

function checked(name: string, given: string): URL {
  const address = URL.canParse(given) && !/[\s?#]/.test(given) ? new URL(given) : undefined;
  if (address && /^https?:\/\//i.test(given) && !address.username && !address.password)
    return address;
  throw new Error(
    `${name} is "${given}". Give an address that starts with https:// or http://, and has no space, password, ? or #.`,
  );
}

/** The site's pages are found relative to its address, so that ends in a slash. */
function folderOf(site: URL): string {
  const path = site.pathname.replace(/\/index\.html$/, '/').replace(/\/?$/, '/');
  return site.origin + path;
}

/** From the environment or a `.env` file, or else from `lib/brand.ts`. */
export function readAddresses(
  env: Partial<Record<string, string>> = loadEnv('production', '.', 'TILEBREAK_'),
): Addresses {
  const site = env.TILEBREAK_SITE?.trim() || BRAND.site;
  const source = env.TILEBREAK_SOURCE?.trim() || BRAND.source;
  return {
    site: site && folderOf(checked('TILEBREAK_SITE', site)),
    source: source && checked('TILEBREAK_SOURCE', source).href,
  };
}

/** For a command's start: a bad address ends it with the message alone. */
export function exitOnBadAddress(): void {
  try {
    readAddresses();
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
}

/** What `components/app/addresses.ts` reads. */
export function addressConstants(): Record<string, string> {
  const { site, source } = readAddresses();
  return {
    'import.meta.env.VITE_SITE': JSON.stringify(site),
    'import.meta.env.VITE_SOURCE': JSON.stringify(source),
  };
}

/** A `.env` file that gives another build the same addresses. */
export const envFileOf = ({ site, source }: Addresses): string =>
  `TILEBREAK_SITE=${site}\nTILEBREAK_SOURCE=${source}\n`;
