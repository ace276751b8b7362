import type { FunctionComponent } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import type { Design, SnippetRules } from '../../lib/embed/design.ts';
import type { Control } from '../../lib/embed/options.ts';
import type { Messages } from '../../lib/messages/messages.ts';
import type { EarlierTable } from '../../lib/models/embed-page.ts';

export type EmbedFieldProps = {
  design: Design;
  today: Day;
  change(news: Partial<Design>): void;
  earlierTables: EarlierTable[];
  setFields(fields: Design['fields']): void;
};

/** A game's part of the embed page, which its `embed-form.tsx` exports as `embedForm`. */
export type EmbedForm = SnippetRules & {
  /** The kinds of puzzle that a site can bring, beside the built-in ones. */
  ownPuzzles(messages: Messages): readonly (readonly [id: string, name: string])[];
  /** The modes, where the design has others than the usual. */
  modes?(
    design: Design,
    messages: Messages,
  ): readonly (readonly [mode: string, name: string])[] | undefined;
  colours(
    messages: Messages,
  ): readonly (readonly [property: string, name: string, usual: string])[];
  /** The controls that the game does not have. */
  lacks?: readonly Control[];
  OwnPuzzle: FunctionComponent<EmbedFieldProps>;
  /** For a game that has several. */
  Language?: FunctionComponent<EmbedFieldProps>;
  Rules?: FunctionComponent<EmbedFieldProps>;
};
