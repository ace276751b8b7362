import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { controlsOf, withControls } from '../../lib/embed/design.ts';
import { CONTROLS } from '../../lib/embed/options.ts';
import { Group, Line, Switch } from '../ui/controls.tsx';
import { optionsOf, Segments } from '../ui/Segments.tsx';
import { MessagesContext } from '../ui/use-messages.ts';
import type { FormProps } from './PuzzleForm.tsx';

/** The game's rules, look and controls. */
export function DesignForm({ form, ...fieldProps }: FormProps): VNode {
  const messages = useContext(MessagesContext);
  const t = messages('embedPage');
  const { design, change } = fieldProps;
  const { styles } = design;
  const [controls, colours] = [controlsOf(form, design), form.colours(messages)];

  function resetColours(): void {
    const others = Object.entries(styles).filter(
      ([name]) => !colours.some(([property]) => property === name),
    );
    change({ styles: Object.fromEntries(others) });
  }

  return (
    <div class="design">
      <Group title={t.rules}>
        {form.Rules && <form.Rules {...fieldProps} />}
        <Switch
          name={t.save}
          note={t.saveNote}
          isOn={design.isSaved}
          onChange={(isSaved) => change({ isSaved })}
        />
      </Group>
      <Group title={t.look}>
        <Line name={t.theme}>
          <Segments<string>
            label={t.theme}
            options={[['', t.choices.any], ...optionsOf(['light', 'dark'], t.choices)]}
            value={design.theme}
            onChange={(theme) => change({ theme })}
          />
        </Line>
        <div class="setting swatches">
          {colours.map(([property, name, usual]) => (
            <label key={property}>
              <input
                type="color"
                value={styles[property] ?? usual}
                onInput={(event) =>
                  change({ styles: { ...styles, [property]: event.currentTarget.value } })
                }
              />
              {name}
            </label>
          ))}
          <button type="button" class="link" onClick={resetColours}>
            {t.resetColours}
          </button>
        </div>
      </Group>
      <Group title={t.controls}>
        {CONTROLS.filter((control) => !form.lacks?.includes(control)).map((control) => (
          <Switch
            key={control}
            name={t.controlNames[control]}
            isOn={controls.includes(control)}
            onChange={(isOn) =>
              change(
                withControls(
                  form,
                  design,
                  isOn ? [...controls, control] : controls.filter((one) => one !== control),
                ),
              )
            }
          />
        ))}
      </Group>
    </div>
  );
}
