import { render } from 'preact';
import { embeddable } from '../../components/games/embed-forms.ts';
import { Playground } from '../../components/playground/Playground.tsx';
import { GAMES } from '../../lib/games/index.ts';
import { copy } from '../../lib/platform/clipboard.ts';

// The very file that the snippet names, so that the preview is what a site will get.
const script = new URL('widget/tilebreak.js', location.href).href;
document.head.append(
  Object.assign(document.createElement('script'), { type: 'module', src: script }),
);
render(<Playground games={embeddable(GAMES)} script={script} copy={copy} />, document.body);
