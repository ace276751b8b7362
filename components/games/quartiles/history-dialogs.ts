// These two share a catalog, and load as one request.
export { ArchiveDialog } from './ArchiveDialog.tsx';
export { StatsDialog } from './StatsDialog.tsx';
