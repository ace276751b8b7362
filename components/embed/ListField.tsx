import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { answerField } from '../../lib/embed/design.ts';
import type { Answer, PastedList, Question } from '../../lib/embed/pasted-list.ts';
import { pastedLine } from '../../lib/embed/wording.ts';
import { onSingleClick } from '../ui/controls.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { EmbedFieldProps } from './embed-form.ts';
import './ListField.css';

/** With more problems than this, the list as a whole is wrong, and showing them all would not help. */
const MOST_SHOWN = 100;

type Props = Pick<EmbedFieldProps, 'design' | 'setFields'> & {
  label: string;
  help?: string;
  value: string;
  list: PastedList;
  problems: string[];
  onInput(text: string): void;
  /** More fields, under this one. */
  fields?: ComponentChildren;
  /** What was understood. */
  children: ComponentChildren;
};

/** A field for a pasted list, with every problem and question beside it. */
export function ListField(props: Props): VNode {
  const { design, label, help, value, list, problems, setFields, onInput } = props;
  const { questions, setAside } = list;
  const t = useMessages('pastedList');
  const id = useId();
  const hidden = [problems, questions].reduce(
    (sum, all) => sum + Math.max(0, all.length - MOST_SHOWN),
    0,
  );
  const isLeftOut = (text: string): boolean => design.fields[answerField(text)] === 'skip';
  const answered = Object.entries(design.fields).filter(
    ([name, given]) => name.startsWith(answerField('')) && given,
  );

  function answerButton(name: string, about: Pick<Question, 'text'>[], answer: Answer): VNode {
    const fields = Object.fromEntries(about.map(({ text }) => [answerField(text), answer]));
    return (
      <button type="button" class="link" onClick={onSingleClick(() => setFields(fields))}>
        {name}
      </button>
    );
  }

  return (
    <div class="list-field">
      <div class="form">
        <label>
          {label}
          <textarea
            rows={10}
            value={value}
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={problems.length + questions.length > 0}
            aria-describedby={id}
            onInput={(event) => onInput(event.currentTarget.value)}
          />
        </label>
        {help && <p class="aside">{help}</p>}
        {props.fields}
      </div>
      <div class="understood">
        <div id={id} class="remarks" aria-live="polite">
          {problems.slice(0, MOST_SHOWN).map((problem) => (
            <p class="fault">{problem}</p>
          ))}
          {questions.slice(0, MOST_SHOWN).map((question) => (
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
          {setAside.slice(0, MOST_SHOWN).map((one) => (
            <p>
              <span>
                {(isLeftOut(one.text) ? t.leftOut : t.heading)(pastedLine(one.line, one.text))}
              </span>
              {answerButton(t.keep, [one], 'keep')}
            </p>
          ))}
        </div>
        {props.children}
        {answered.length > 0 && (
          <button
            type="button"
            class="link"
            onClick={() => setFields(Object.fromEntries(answered.map(([name]) => [name, ''])))}
          >
            {t.askAgain}
          </button>
        )}
      </div>
    </div>
  );
}
