// The views that the first paint can do without, as one request.
import './row-motion.css';

export { Announcer } from './Announcer.tsx';
export { CoveredGrid } from './CoveredGrid.tsx';
export { GameDialog } from './GameDialog.tsx';
export { StatusMessage } from './StatusMessage.tsx';
export { WelcomeIfNew } from './WelcomeIfNew.tsx';
