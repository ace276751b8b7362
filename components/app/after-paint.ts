// The views that the first paint can do without, as one request.
export { FocusKeeper } from './FocusKeeper.tsx';
export { PanelDialogs } from './PanelDialogs.tsx';
export { StorageNotice } from './StorageNotice.tsx';
