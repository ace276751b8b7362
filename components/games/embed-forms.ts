import type { GameDefinition } from '../../lib/games/definition.ts';
import type { EmbedForm } from '../embed/embed-form.ts';

const FORMS = import.meta.glob<EmbedForm>('./*/embed-form.tsx', {
  eager: true,
  import: 'embedForm',
});

export type EmbeddableGame = GameDefinition & { form: EmbedForm };

/** Of these games, those that have a part of the embed page. */
export const embeddable = (games: readonly GameDefinition[]): EmbeddableGame[] =>
  games.flatMap((game) => {
    const form = FORMS[`./${game.id}/embed-form.tsx`];
    return form ? [{ ...game, form }] : [];
  });
