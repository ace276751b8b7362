import type { VNode } from 'preact';
import { canSwitchModes } from '../../../lib/embed/config.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { evaluate } from '../../../lib/guessing/evaluate.ts';
import { EXAMPLES } from '../../../lib/guessing/examples.ts';
import type { Evaluation } from '../../../lib/tiles.ts';
import { useApp } from '../../app/context.ts';
import { Legend, TypingHelp } from '../../guessing/help-parts.tsx';
import { TileRow } from '../../guessing/TileRow.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import '../../ui/prose.css';

function Example({ label, secret, guess }: Record<'label' | 'secret' | 'guess', string>): VNode {
  return (
    <div class="example">
      <span>{label}</span>
      <TileRow word={guess} evaluations={evaluate(secret, guess)} />
    </div>
  );
}

/** Explains strict and evasive play, in the same words as Settings. */
function Variants(): VNode {
  const { host } = useApp();
  const { strictMode, strictModeNote } = useMessages('wordleSettings');
  const { evasive } = useMessages('guessingBoard');
  const { note } = useMessages('evasive');
  return (
    <>
      <p>
        <b>{strictMode}.</b> {strictModeNote}
      </p>
      {host.surface !== 'widget' && (
        <p>
          <b>{evasive}.</b> {note}
        </p>
      )}
    </>
  );
}

/** The rules of Wordle. In a widget, features that the site's game lacks are left out. */
export function HowItWorks({ wordle }: { wordle: Wordle }): VNode {
  const { embed } = useApp();
  const hasDictionary = wordle.hasDictionary.value;
  const { tag, display } = wordle.language;
  const { secret, doubled } = EXAMPLES[tag];
  const letterThatIs = (state: Evaluation): string =>
    display(doubled.charAt(evaluate(secret, doubled).indexOf(state)));
  const { hardMode, hardModeNote } = useMessages('wordleSettings');
  const t = useMessages('wordleHelp');
  const common = useMessages('guessingHelp');
  return (
    <div class="prose">
      <h3>{common.rules}</h3>
      <p>{t.goal}</p>
      <Legend play={wordle} />
      {wordle.options.isAlwaysHard && (
        <p>
          <b>{hardMode}.</b> {hardModeNote}
        </p>
      )}
      <TypingHelp play={wordle} />

      {canSwitchModes(embed) && (
        <>
          <h3>{t.waysToPlay}</h3>
          <p>{t.modes}</p>
          <Variants />
        </>
      )}
      {hasDictionary && <p>{t.coach}</p>}

      <h3>{t.matching}</h3>
      <p>{t.twoPasses}</p>
      <ol>
        <li>{t.firstPass}</li>
        <li>{t.secondPass}</li>
      </ol>
      <Example label={t.secret} secret={secret} guess={secret} />
      <Example label={t.guess} secret={secret} guess={doubled} />
      <p>
        {t.example({
          secret: display(secret),
          guess: display(doubled),
          placed: letterThatIs('correct'),
          twice: letterThatIs('present'),
        })}
      </p>

      {!wordle.options.own && (
        <>
          <h3>{t.grid}</h3>
          <p>
            {t.gridReport({
              row: () => <code>{'<wordle-row>'}</code>,
              tile: () => <code>{'<wordle-tile>'}</code>,
            })}
          </p>
        </>
      )}
    </div>
  );
}
