import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Catalog } from '../../lib/messages/catalog.ts';
import { inEnglish, type Messages } from '../../lib/messages/messages.ts';

export const MessagesContext = createContext<Messages>(inEnglish);

/** The interface's text, for a view that writes a list or puts a code into words. */
export const useAllMessages = (): Messages => useContext(MessagesContext);

/** A group of messages in the interface's language. */
export const useMessages = <Group extends keyof Catalog>(group: Group): Catalog[Group] =>
  useAllMessages()(group);

/** How dates and numbers are to be written. */
export const useLocale = (): string | undefined => useAllMessages().locale;
