import type { VNode } from 'preact';
import type { Columns } from '../../lib/embed/paste/columns.ts';
import type { Answer, Choices, Question } from '../../lib/embed/paste/entries.ts';
import { answerField } from '../../lib/embed/paste/entries.ts';
import type { Doubt, PastedList } from '../../lib/embed/paste/index.ts';
import { isChoice } from '../../lib/embed/paste/index.ts';
import { pastedLine } from '../../lib/embed/wording.ts';
import { shortened } from '../../lib/messages/format.ts';
import { capitals } from '../../lib/words/languages/language.ts';
import { Line, onSingleClick, Switch } from '../ui/controls.tsx';
import { Segments } from '../ui/Segments.tsx';
import { useMessages } from '../ui/use-messages.ts';
import './PasteRemarks.css';

/** With more remarks than this, the list as a whole is wrong, and showing them all would not help. */
export const MOST_REMARKS = 100;
const ENTRIES_SHOWN = 4;

type Props = { list: PastedList; choices: Choices; choose(choices: Choices): void };

function Readings({ doubt, choose }: { doubt: Doubt } & Pick<Props, 'choose'>): VNode {
  const t = useMessages('pastedList');
  return (
    <fieldset class="readings">
      <legend>{t.doubts[doubt.choice]}</legend>
      {doubt.readings.map(({ answer, entries }) => (
        <button
          key={answer}
          type="button"
          onClick={onSingleClick(() => choose({ [doubt.choice]: answer }))}
        >
          <b>{t.readings[answer]}</b> <small>{t.wordCount({ count: entries.length })}</small>
          {entries.slice(0, ENTRIES_SHOWN).map(({ text, clue }) => (
            <span>
              {' '}
              <b translate={false}>{shortened(capitals(text), 24)}</b> {shortened(clue, 40)}
            </span>
          ))}
        </button>
      ))}
    </fieldset>
  );
}

function ColumnChoices({ columns, choose }: { columns: Columns } & Pick<Props, 'choose'>): VNode {
  const t = useMessages('pastedList');
  const { names, word, clue, hasHeader } = columns;
  const options = names.map((name, at) => [at, `${at + 1}. ${shortened(name, 14)}`] as const);
  // Picking the other one's column swaps the two.
  const set = (wordColumn: number, clueColumn: number): void =>
    choose({ wordColumn: String(wordColumn), clueColumn: String(clueColumn) });
  return (
    <div class="column-choices">
      <Line name={t.wordColumn}>
        <Segments
          label={t.wordColumn}
          options={options}
          value={word}
          onChange={(at) => set(at, at === clue ? word : clue)}
        />
      </Line>
      <Line name={t.clueColumn}>
        <Segments<number>
          label={t.clueColumn}
          options={[...options, [-1, t.noColumn]]}
          value={clue}
          onChange={(at) => set(at === word ? (clue < 0 ? Number(word === 0) : clue) : word, at)}
        />
      </Line>
      <Switch
        name={t.hasHeader}
        isOn={hasHeader}
        onChange={(isOn) => choose({ header: isOn ? 'yes' : 'no' })}
      />
    </div>
  );
}

/** How a paste was read, with what is still to be answered and the way to read it otherwise. */
export function PasteRemarks({ list, choices, choose }: Props): VNode {
  const t = useMessages('pastedList');
  const { questions, setAside, withArticle, columns, doubt } = list;
  const answered = Object.keys(choices).filter((name) => choices[name] && isChoice(name));
  const hidden = Math.max(0, questions.length - MOST_REMARKS);

  const button = (name: string, chosen: Choices): VNode => (
    <button type="button" class="link" onClick={onSingleClick(() => choose(chosen))}>
      {name}
    </button>
  );
  const answerButton = (name: string, about: Pick<Question, 'text'>[], answer: Answer): VNode =>
    button(name, Object.fromEntries(about.map(({ text }) => [answerField(text), answer])));

  return (
    <>
      <div class="remarks" aria-live="polite">
        {doubt && <Readings doubt={doubt} choose={choose} />}
        {questions.slice(0, MOST_REMARKS).map((question) => (
          <p class="fault">
            <span>{t.question(pastedLine(question.line, question.text))}</span>
            {answerButton(t.join, [question], 'join')}
            {answerButton(t.split({ count: question.parts.length }), [question], 'split')}
            {answerButton(t.skip, [question], 'skip')}
          </p>
        ))}
        {hidden > 0 && <p class="fault">{t.moreProblems({ count: hidden })}</p>}
        {questions.length > 1 && (
          <p>
            {answerButton(t.joinAll, questions, 'join')}
            {answerButton(t.splitAll, questions, 'split')}
          </p>
        )}
        {setAside.slice(0, MOST_REMARKS).map((one) => (
          <p>
            <span>
              {(choices[answerField(one.text)] === 'skip' ? t.leftOut : t.heading)(
                pastedLine(one.line, one.text),
              )}
            </span>
            {answerButton(t.keep, [one], 'keep')}
          </p>
        ))}
        {withArticle && (
          <p>
            <span>{t.articles({ text: shortened(withArticle, 40) })}</span>
            {button(t.keepArticles, { articles: 'keep' })}
          </p>
        )}
      </div>
      {columns && <ColumnChoices columns={columns} choose={choose} />}
      {answered.length > 0 &&
        button(t.askAgain, Object.fromEntries(answered.map((name) => [name, ''])))}
    </>
  );
}
