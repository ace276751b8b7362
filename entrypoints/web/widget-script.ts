/** The site's copy of the widget. */
export const WIDGET_SCRIPT = new URL('widget/tilebreak.js', location.href).href;

/** Resolves to whether the game elements are now defined. */
export const loadWidget = (): Promise<boolean> =>
  import(/* @vite-ignore */ WIDGET_SCRIPT).then(
    () => true,
    () => false,
  );
