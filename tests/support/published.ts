import { createHash } from 'node:crypto';

/** The days that were already published when the word lists were last reviewed. */
export const PUBLISHED_DAYS = 454;

export const digestOf = (text) => createHash('sha256').update(text).digest('hex');
