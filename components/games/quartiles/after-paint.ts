// The views that the first paint can do without, as one request.
export { CoveredTiles } from './CoveredTiles.tsx';
export { Effects } from './Effects.tsx';
export { FoundWords } from './FoundWords.tsx';
export { StatusMessage } from './StatusMessage.tsx';
