// The views that the first paint can do without, as one request.
export { InputGuards } from './InputGuards.tsx';
export { PanelDialogs } from './PanelDialogs.tsx';
export { StorageNotice } from './StorageNotice.tsx';
