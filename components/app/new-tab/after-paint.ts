// The views that the first paint can do without, as one request.
export { SiteRow } from './SiteRow.tsx';
export { Today } from './Today.tsx';
