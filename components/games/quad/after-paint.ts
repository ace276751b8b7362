// The views that the first paint can do without, as one request.
import '../../shared/guessing/row-motion.css';

export { Announcer } from '../../shared/guessing/Announcer.tsx';
export { CoveredGrid } from '../../shared/guessing/CoveredGrid.tsx';
export { GameDialog } from './QuadDialog.tsx';
export { StatusMessage } from './StatusMessage.tsx';
