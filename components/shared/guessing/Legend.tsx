import type { VNode } from 'preact';
import { EVALUATIONS } from '../../../lib/guessing/evaluations.ts';
import { guessingHelpMessages } from '../../../lib/messages/en/guessing-help.ts';
import { useMessages } from '../use-messages.ts';
import './Legend.css';

/** What each colour of a tile says. */
export function Legend(): VNode {
  const { legend } = useMessages(guessingHelpMessages);
  return (
    <ul class="legend">
      {EVALUATIONS.map((state) => (
        <li key={state}>
          <span class="marked" data-state={state} /> <b>{legend[state].name}</b>{' '}
          {legend[state].meaning}
        </li>
      ))}
    </ul>
  );
}
