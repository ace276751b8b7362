import { isObject } from './store.ts';

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]));
}

/** JSON with sorted keys. The browsers hand back an object's keys in different orders. */
export const canonical = (value: unknown): string => JSON.stringify(withSortedKeys(value));

/** Whether two values would be stored alike. As in JSON, an undefined field counts as none. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  const isAlike = (key: string): boolean => isSame(a[key], b[key]);
  return Object.keys(a).every(isAlike) && Object.keys(b).every((key) => key in a || isAlike(key));
}
