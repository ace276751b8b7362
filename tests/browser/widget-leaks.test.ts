import { expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { serveHostSite } from '../support/host-site.ts';

const site = serveHostSite();

/** Runs in the page before the widget's script. */
const CHURN = `
  window.timers = new Set();
  const [start, stop] = [setTimeout, clearTimeout];
  window.setTimeout = (call, delay, ...args) => {
    const id = start(() => (timers.delete(id), call(...args)), delay);
    if (delay > 200) timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), stop(id));
  window.churn = async (tag, times) => {
    const frame = () => new Promise(requestAnimationFrame);
    for (let round = 0; round < times; round++) {
      const widget = document.body.appendChild(document.createElement(tag));
      widget.noStorage = true;
      while (!widget.shadowRoot.querySelector('[part=board]')) await frame();
      widget.focus();
      for (const key of [...'crane', 'Enter'])
        widget.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      await frame();
      await frame();
      widget.remove();
    }
    await new Promise((done) => start(done, 500));
    // The page's own log of events would count as growth.
    heard.length = ready.length = 0;
  };`;

inEachBrowser(
  (session) => {
    test.each(['wordle-game', 'quartiles-game', 'quad-game'])(
      'adding, playing and removing <%s> 200 times leaves nothing behind',
      async (tag) => {
        await session.useMotion();
        const page = await site.open(session, '', { first: CHURN });
        await until(() => page.evaluate(() => !!customElements.get('wordle-game')));
        const devtools = await page.createCDPSession();
        async function measure() {
          // Chromium holds a removed element's animation, and so the element, until it next draws.
          await page.evaluate(() => new Promise(requestAnimationFrame));
          for (const _ of [1, 2, 3]) await devtools.send('HeapProfiler.collectGarbage');
          const { JSEventListeners, Nodes, JSHeapUsedSize } = await page.metrics();
          return { kept: { listeners: JSEventListeners, nodes: Nodes }, heap: JSHeapUsedSize };
        }
        const { kept } = await measure();
        async function heapAfter(times) {
          await page.evaluate((...args) => churn(...args), tag, times);
          await expect.poll(async () => (await measure()).kept).toEqual(kept);
          return (await measure()).heap;
        }
        // The first rounds load the parts and compile their code.
        const before = await heapAfter(60);
        // One widget that stayed would hold about 100 kB.
        expect(((await heapAfter(200)) - before) / 200).toBeLessThan(2000);
        expect(await page.evaluate(() => timers.size)).toBe(0);
      },
    );
  },
  ['chrome'],
);
