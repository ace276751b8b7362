/** A ref for content that replaces the control that had the focus. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** A ref for a message that may appear out of sight. */
export const bringIntoView = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'nearest' });
