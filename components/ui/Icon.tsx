import type { IconNode } from 'lucide';
import { h, type VNode } from 'preact';

export function Icon({ shape }: { shape: IconNode }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

type IconButtonProps = {
  shape: IconNode;
  label: string;
  disabled?: boolean;
  'aria-pressed'?: boolean;
  'aria-disabled'?: boolean;
  onClick(event: MouseEvent): void;
};

export function IconButton({ shape, label, ...attributes }: IconButtonProps): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...attributes}>
      <Icon shape={shape} />
    </button>
  );
}
