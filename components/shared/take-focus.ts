/** A ref for content that replaces the control that had the focus. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
