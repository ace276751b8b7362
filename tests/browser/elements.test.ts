import { build } from 'vite';
import { beforeEach, expect, test } from 'vitest';
import { inEachBrowser } from '../support/each-browser.ts';

const lib = { entry: 'components/elements/define.ts', formats: ['iife'], name: 'elements' };
const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: { lib, write: false },
});
const script = `${output[0].code}; window.defineElements = elements.defineElements;`;

function addHelpers() {
  window.shown = (tile) => {
    const states = ['empty', 'filled', 'current', 'correct', 'present', 'absent'];
    const state = states.filter((one) => tile.matches(`:state(${one})`));
    return `${tile.shadowRoot.textContent}:${state}`;
  };
  window.tiles = (row) => [...row.shadowRoot.querySelectorAll('[part~=tile]')];
  window.settled = () => new Promise((done) => setTimeout(done));
  window.mount = async (html) => {
    document.body.innerHTML = html;
    defineElements();
    await settled();
    return document.body.firstElementChild;
  };
}

inEachBrowser((session) => {
  let page = null;
  beforeEach(async () => {
    page = session.watch(await session.browser.newPage());
    await page.evaluate(script);
    await page.evaluate(addHelpers);
  });

  test('a tile shows a state only where it fits its letter', async () => {
    const cases = {
      '<wordle-tile state="CORRECT"> ab</wordle-tile>': 'a:correct',
      '<wordle-tile state="current">a</wordle-tile>': 'a:filled',
      '<wordle-tile state="current"> </wordle-tile>': ':current',
      '<wordle-tile state="absent"></wordle-tile>': ':empty',
      '<wordle-tile state="odd">😀x</wordle-tile>': '😀:filled',
    };
    for (const [html, look] of Object.entries(cases)) {
      expect(await page.evaluate(async (one) => shown(await mount(one)), html)).toBe(look);
    }
  });

  test('a tile keeps a conflicting state until a letter brings it into effect', async () => {
    const result = await page.evaluate(async () => {
      const style = '--tile-bg-present: rgb(1, 2, 3)';
      const tile = await mount(`<wordle-tile state="present" style="${style}"></wordle-tile>`);
      tile.append('q');
      await settled();
      return [shown(tile), tile.letter, getComputedStyle(tile).backgroundColor];
    });
    expect(result).toEqual(['q:present', 'q', 'rgb(1, 2, 3)']);
  });

  test('a row is current, evaluated, or else empty', async () => {
    const cases = [
      ['current evaluations="absent absent absent"', 'a', 'a:filled :current :empty'],
      ['current', 'a b\ncd', 'a:filled b:filled c:filled'],
      ['evaluations="Absent PRESENT correct absent"', 'a😀cd', 'a:absent 😀:present c:correct'],
      ['evaluations="absent odd correct absent"', 'abc', ':empty :empty :empty'],
      ['evaluations="absent absent absent"', 'ab', ':empty :empty :empty'],
      ['', 'abc', ':empty :empty :empty'],
    ];
    for (const [attributes, letters, look] of cases) {
      const html = `<wordle-row length="3" ${attributes}>${letters}</wordle-row>`;
      const see = async (one) =>
        tiles(await mount(one))
          .map(shown)
          .join(' ');
      expect(await page.evaluate(see, html)).toBe(look);
    }
  });

  test('a row keeps its look when it is moved to another document', async () => {
    const display = await page.evaluate(async () => {
      const row = await mount('<wordle-row></wordle-row><iframe></iframe>');
      document.querySelector('iframe').contentDocument.body.append(row);
      return [row, tiles(row)[0]].map((one) => getComputedStyle(one).display);
    });
    expect(display).toEqual(['grid', 'grid']);
  });

  test('a bad length reads as 5, and setting 0 throws', async () => {
    const result = await page.evaluate(async () => {
      const row = await mount('<wordle-row></wordle-row>');
      const lengths = ['64', '65', '0', '-1', 'x', ' 7'].map((value) => {
        row.setAttribute('length', value);
        return row.length;
      });
      try {
        row.length = 0;
      } catch (error) {
        return [...lengths, error.name];
      }
    });
    expect(result).toEqual([64, 5, 5, 5, 5, 7, 'IndexSizeError']);
  });

  test('properties set before the definition are honoured', async () => {
    const result = await page.evaluate(async () => {
      const row = document.body.appendChild(document.createElement('wordle-row'));
      Object.assign(row, { guess: 'cr', length: 2, evaluations: ['absent', 'CORRECT'] });
      defineElements();
      defineElements();
      await settled();
      const parts = tiles(row).map(
        (one) => `${one.part} ${one.style.getPropertyValue('--tile-index')}`,
      );
      return [parts, row.shadowRoot.querySelector('span').textContent, row.evaluations];
    });
    expect(result).toEqual([
      ['tile absent 0', 'tile correct 1'],
      'C absent, R correct',
      ['absent', 'correct'],
    ]);
  });

  test('a row renders a site’s own tiles once, however much changed', async () => {
    const writes = await page.evaluate(async () => {
      const seen = [];
      customElements.define(
        'my-tile',
        class extends HTMLElement {
          static observedAttributes = ['state'];
          attributeChangedCallback() {
            seen.push(`${this.textContent}:${this.getAttribute('state')}`);
          }
        },
      );
      const row = await mount('<wordle-row length="1" tile-element="my-tile">a</wordle-row>');
      row.evaluations = 'absent';
      row.firstChild.data = 'b';
      row.evaluations = 'present';
      await settled();
      row.evaluations = 'correct';
      await settled();
      return seen;
    });
    expect(writes).toEqual(['b:present', 'b:correct']);
  });
});
