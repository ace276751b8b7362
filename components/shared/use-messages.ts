import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Messages } from '../../lib/messages/messages.ts';
import { inEnglish } from '../../lib/messages/messages.ts';
export const MessagesContext = createContext<Messages>(inEnglish);

/** A catalog in the interface's language. */
export const useMessages: Messages = (catalog) => useContext(MessagesContext)(catalog);

/** How dates and numbers are to be written. */
export const useLocale = (): string | undefined => useContext(MessagesContext).locale;
