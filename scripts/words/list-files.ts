import { frontCode } from '../../lib/words/front-coding.ts';
import { writeJson } from '../json-file.ts';

type Lists = Record<string, readonly string[]>;

export const writeList = (name: string, words: Iterable<string>): void =>
  writeJson(`data/${name}.json`, frontCode([...words].sort()));

export const writeLists = (name: string, lists: Lists): void =>
  writeJson(
    `data/${name}.json`,
    Object.fromEntries(Object.entries(lists).map(([key, words]) => [key, frontCode(words)])),
  );

export const sizesOf = (lists: Lists): string =>
  Object.entries(lists)
    .map(([name, words]) => `${words.length} ${name}`)
    .join(', ');
