import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './controls.css';

export function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <>
      <h3>{title}</h3>
      <div class="setting-group">{children}</div>
    </>
  );
}

export function Line({
  name,
  note,
  children,
}: {
  name: string;
  note?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="setting">
      <div>
        {name}
        {note && <small>{note}</small>}
      </div>
      {children}
    </div>
  );
}

type SwitchProps = {
  name: string;
  note?: string;
  isOn: boolean;
  isDisabled?: boolean;
  onChange(isOn: boolean): void;
};

export function Switch({ name, note, isOn, isDisabled, onChange }: SwitchProps): VNode {
  const id = useId();
  return (
    <div class="setting">
      <div>
        <label for={id}>{name}</label>
        {note && <small id={`${id}-note`}>{note}</small>}
      </div>
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={isOn}
        aria-describedby={note && `${id}-note`}
        disabled={isDisabled}
        onClick={() => onChange(!isOn)}
      />
    </div>
  );
}

/** A ref for content that replaces the control that had the focus. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** A ref for a message that may appear out of sight. */
export const bringIntoView = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'nearest' });

/** For an action with a cost, which a double click must not take twice. */
export function onSingleClick(action: () => void): (event: MouseEvent) => void {
  return (event) => (event.detail > 1 ? event.preventDefault() : action());
}
