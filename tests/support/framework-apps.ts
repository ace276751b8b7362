/** Loads the elements before the first render, or with `?late`, once it is on the page. */
const start = (render) => `
  const isLate = location.search === '?late';
  if (!isLate) await import('tilebreak');
  ${render};
  while (!document.querySelector('wordle-game')) await new Promise(requestAnimationFrame);
  await import('tilebreak');`;

const page = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><div id="app"></div><script type="module" src="./${script}"></script>`;

/** Two apps that do the same: a game in hard mode, and a button that switches that off. */
export const FRAMEWORK_APPS = {
  'react.html': page('react.tsx'),
  'react.tsx': `
    import { useState } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [isHard, setHard] = useState(true);
      return <>
        <button onClick={() => setHard(false)}>Easy</button>
        <wordle-game words={['crane']} hardMode={isHard} noStorage={false} storageKey="lesson" className="game"
          ref={(game) => void game?.newGame} onend={({ detail }) => (document.title = detail.secret)} />
      </>;
    }
    // @ts-expect-error: only Quartiles has a score
    void <wordle-game onend={({ detail }) => detail.score} />;
    void <quartiles-game onword={({ detail }) => detail.points} />;
    ${start("flushSync(() => createRoot(document.querySelector('#app')!).render(<App />))")}`,
  'vue.html': page('vue.ts'),
  'vue.ts': `
    import { createApp, type GlobalComponents, ref } from 'vue';
    type Props = InstanceType<GlobalComponents['wordle-game']>['$props'];
    const onEnd: Props['onEnd'] = ({ detail }) => (document.title = detail.secret);
    const app = createApp({
      setup: () => ({ isHard: ref(true), onEnd }),
      template: \`<button @click="isHard = false">Easy</button>
        <wordle-game :words="['crane']" :hard-mode="isHard" :no-storage="false" storageKey="lesson" @end="onEnd" />\`,
    });
    app.config.compilerOptions.isCustomElement = (tag) => tag.endsWith('-game');
    ${start("app.mount('#app')")}`,
};
