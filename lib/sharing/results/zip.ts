import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import type { Steps } from '../../steps.ts';
import { ChatError, MOST_MEGABYTES } from './read.ts';

/** A chat packs well, so this many bytes can become a few hundred times as many. */
const STEP_BYTES = 4096;

export const isZip = ([first, second, third]: Uint8Array): boolean =>
  first === 0x50 && second === 0x4b && (third ?? 0) < 0x20;

function listFiles(zip: Uint8Array): UnzipFileInfo[] {
  const files: UnzipFileInfo[] = [];
  unzipSync(zip, { filter: (file) => !files.push(file) });
  return files;
}

/**
 * The bytes of the chat in a WhatsApp export. Any other text file in it is an attachment.
 *
 * @throws ChatError
 */
export function* chatIn(zip: Uint8Array): Steps<Uint8Array<ArrayBuffer>[]> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const texts = listFiles(zip).filter(({ name }) => /^(?!__MACOSX).*\.txt$/i.test(name));
    const chat = texts.find(({ name }) => /_chat|WhatsApp/i.test(name)) ?? texts[0];
    if (!chat) throw new ChatError('no-chat-in-zip');
    if (chat.originalSize > MOST_MEGABYTES * 1e6) throw new ChatError('too-large');
    const unzip = new Unzip((file) => {
      if (file.name !== chat.name) return;
      file.ondata = (error, chunk) => {
        if (error) throw error;
        size += chunk.length;
        // The size in a zip's directory may be untrue.
        if (size > MOST_MEGABYTES * 1e6) throw new ChatError('too-large');
        chunks.push(chunk.slice());
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < zip.length; at += STEP_BYTES) {
      unzip.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
      yield;
    }
  } catch (error) {
    throw error instanceof ChatError ? error : new ChatError('no-chat-in-zip');
  }
  return chunks;
}
