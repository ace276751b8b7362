import { BRAND } from '../../lib/brand.ts';
import type { Host } from './context.ts';

/** The address that shared links and results point to, or '' for none. */
export const siteOf = ({ site }: Host): string => site ?? BRAND.site;
