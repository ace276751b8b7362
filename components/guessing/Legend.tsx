import type { VNode } from 'preact';
import { EVALUATIONS } from '../../lib/tiles.ts';
import { useMessages } from '../ui/use-messages.ts';
import './Legend.css';

/** What each colour of a tile says. */
export function Legend(): VNode {
  const { legend } = useMessages('guessingHelp');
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
