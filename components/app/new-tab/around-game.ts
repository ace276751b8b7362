// All of the new tab but its game, as one request.
export { BesideGame } from './BesideGame.tsx';
export { CalmPage } from './CalmPage.tsx';
