import type { FunctionComponent } from 'preact';
import type { Messages } from '../../lib/messages/messages.ts';
import type { Design, SnippetRules } from '../../lib/widget/snippet.ts';

type BoundField = {
  value: string;
  spellcheck: boolean;
  onInput(event: { currentTarget: { value: string } }): void;
};

export type EmbedFieldProps = {
  design: Design;
  setField(name: string, value: string): void;
  /** The attributes that tie a text field to one of the design's fields. */
  bind(name: string): BoundField;
};

/** A game's part of the embed page, which its `embed-form.tsx` exports as `embedForm`. */
export type EmbedForm = SnippetRules & {
  /** The kinds of puzzle that a site can bring, beside the built-in ones. */
  ownPuzzles(messages: Messages): readonly (readonly [id: string, name: string])[];
  firstFields: Design['fields'];
  colours(
    messages: Messages,
  ): readonly (readonly [property: string, name: string, usual: string])[];
  OwnPuzzle: FunctionComponent<EmbedFieldProps>;
  Rules?: FunctionComponent<EmbedFieldProps>;
};
