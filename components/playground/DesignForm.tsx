import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { embedPageMessages } from '../../lib/messages/en/embed-page.ts';
import { CONTROLS } from '../../lib/widget/options.ts';
import { controlsOf, type Design } from '../../lib/widget/snippet.ts';
import type { EmbeddableGame } from '../games/embed-forms.ts';
import { Group, Line, Switch } from '../shared/controls.tsx';
import type { EmbedFieldProps } from '../shared/embed-form.ts';
import { optionsOf, Segments } from '../shared/Segments.tsx';
import { MessagesContext } from '../shared/use-messages.ts';
import '../shared/form.css';

type Props = {
  games: readonly EmbeddableGame[];
  game: EmbeddableGame;
  design: Design;
  onChooseGame(game: EmbeddableGame): void;
  change(news: Partial<Design>): void;
};

const CHOICES = { mode: ['', 'daily', 'unlimited'], theme: ['', 'light', 'dark'] } as const;

export function DesignForm({ games, game, design, onChooseGame, change }: Props): VNode {
  const messages = useContext(MessagesContext);
  const t = messages(embedPageMessages);
  const { form } = game;
  const { puzzle, colours, fields } = design;
  const controls = controlsOf(form, design);
  const setField = (name: string, value: string): void =>
    change({ fields: { ...fields, [name]: value } });
  const fieldProps: EmbedFieldProps = {
    design,
    setField,
    bind: (name) => ({
      value: fields[name] ?? '',
      spellcheck: false,
      onInput: (event) => setField(name, event.currentTarget.value),
    }),
  };
  const choice = (key: keyof typeof CHOICES, name: string): VNode => (
    <Line name={name}>
      <Segments<string>
        label={name}
        options={optionsOf(CHOICES[key], t.choices)}
        value={design[key]}
        onChange={(value) => change({ [key]: value })}
      />
    </Line>
  );

  return (
    <div class="design">
      <h2 class="spoken">{t.options}</h2>
      <Group title={t.puzzle}>
        <Line name={t.game}>
          <Segments
            label={t.game}
            options={games.map((one) => [one, one.name] as const)}
            value={game}
            onChange={(chosen) => chosen !== game && onChooseGame(chosen)}
          />
        </Line>
        <Line name={t.words}>
          <Segments<string>
            label={t.words}
            options={[['ours', t.builtIn], ...form.ownPuzzles(messages)]}
            value={puzzle}
            onChange={(chosen) => change({ puzzle: chosen })}
          />
        </Line>
        {puzzle !== 'ours' && (
          <div class="form own-words">
            <form.OwnPuzzle {...fieldProps} />
          </div>
        )}
        {!form.isSinglePuzzle(design) && choice('mode', t.mode)}
        {form.Rules && <form.Rules {...fieldProps} />}
        <Switch
          name={t.save}
          note={t.saveNote}
          isOn={design.isSaved}
          onChange={(isSaved) => change({ isSaved })}
        />
      </Group>
      <Group title={t.look}>
        {choice('theme', t.theme)}
        <div class="setting swatches">
          {form.colours(messages).map(([property, name, usual]) => (
            <label key={property}>
              <input
                type="color"
                value={colours[property] ?? usual}
                onInput={(event) =>
                  change({ colours: { ...colours, [property]: event.currentTarget.value } })
                }
              />
              {name}
            </label>
          ))}
          <button type="button" class="link" onClick={() => change({ colours: {} })}>
            {t.resetColours}
          </button>
        </div>
      </Group>
      <Group title={t.controls}>
        {CONTROLS.map((control) => (
          <Switch
            key={control}
            name={t.controlNames[control]}
            isOn={controls.includes(control)}
            onChange={(isOn) =>
              change({
                controls: CONTROLS.filter((one) =>
                  one === control ? isOn : controls.includes(one),
                ),
              })
            }
          />
        ))}
      </Group>
    </div>
  );
}
