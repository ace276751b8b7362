import { signal } from '@preact/signals';
import { adoptEarlyProperties, BaseElement, reflect } from '../../components/elements/base.ts';
import { widgetSheet } from '../../components/embed/widget-styles.ts';
import { attributeFor, flagText, isOff } from '../../lib/embed/attributes.ts';
import type { ErrorDetail } from '../../lib/embed/events.ts';
import { type Control, type RawAttributes, THEMES } from '../../lib/embed/options.ts';
import { keepUsedKeysIn } from '../../lib/platform/widget-page.ts';
import { mountWidget, type WidgetHost } from './mount.tsx';
import { progressOf } from './progress.ts';

/** An element's events by their types: those of a game, and those of any element. */
export type GameEventMap<Details> = Omit<HTMLElementEventMap, 'error'> & {
  [Type in keyof Details]: CustomEvent<Details[Type]>;
} & { error: ErrorEvent & { detail: ErrorDetail } };

type Listen<Events, Options> = {
  <Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
};

/**
 * What the games' elements have in common.
 *
 * @attr {'daily' | 'unlimited'} mode - The mode that the game opens in.
 * @attr {'system' | 'light' | 'dark'} theme - Without it, the theme is the player's choice.
 * @attr {string} controls - Which of reveal, hints, new-game, settings and stats appear.
 * @attr {string} storage-key - The key under which the browser keeps progress.
 * @attr {string} share-title - The first line of a shared result.
 * @attr {boolean} no-storage - Keeps progress in memory only.
 * @fires {CustomEvent<ReadyDetail>} ready - The game has loaded, new or as the player left it.
 * @fires {ErrorEvent} error - An option is not valid, or a part of the game did not load.
 * @cssprop --tilebreak-background - The background of the game and its dialogs.
 * @cssprop --tilebreak-surface - The background of plain tiles and of cards.
 * @cssprop --tilebreak-text - The colour of text, and of the main button.
 * @cssprop --tilebreak-text-soft - The colour of secondary text and icons.
 * @cssprop --tilebreak-accent - The colour of links and focus rings.
 * @cssprop --tilebreak-line - The colour of borders and of the score bar's track.
 * @cssprop --tilebreak-font - The font family.
 * @cssprop --tilebreak-radius - The radius of the outer corners.
 * @csspart frame - The whole game, with its border and background.
 * @csspart header - The title and the buttons beside it.
 * @csspart title - The game's name.
 * @csspart board - The grid of tiles.
 * @csspart tile - Each tile of the board.
 * @csspart actions - The row of buttons under the board.
 * @csspart result - The result of a finished game.
 * @csspart footer - The author line and the help.
 * @csspart dialog - Each dialog.
 * @csspart notice - A message about an option, loading or storage.
 */
export class GameElement<Details> extends BaseElement {
  /** @ignore */
  declare addEventListener: Listen<GameEventMap<Details>, AddEventListenerOptions>;
  /** @ignore */
  declare removeEventListener: Listen<GameEventMap<Details>, EventListenerOptions>;

  /** @internal */
  protected readonly rawAttributes: RawAttributes = {};
  readonly #widgetHost: WidgetHost;
  #run: AbortController | undefined;
  #runsWith = '';
  #error: ErrorDetail | null = null;

  /** @internal */
  constructor(game: WidgetHost['game'], loadResolver: WidgetHost['loadResolver']) {
    super();
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    root.adoptedStyleSheets.push(widgetSheet());
    keepUsedKeysIn(root);
    const box = Object.assign(document.createElement('div'), {
      className: 'box',
      lang: 'en',
      tabIndex: 0,
      role: 'group',
      ariaLabel: game.name,
    });
    this.#widgetHost = {
      game,
      loadResolver,
      box: root.appendChild(box),
      theme: signal(undefined),
      wantsNewGame: signal(false),
      openProgress: progressOf(this, game),
      // Not at once, so that a site's listener never runs in the middle of a move.
      emit: (type, detail) =>
        queueMicrotask(() =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
        ),
      setError: (detail) => this.#setError(detail),
    };
  }

  /** The mode that the game opens in. */
  get mode(): string | null {
    return this.getAttribute('mode');
  }

  set mode(value: 'daily' | 'unlimited' | null) {
    reflect(this, 'mode', value);
  }

  /** Without it, the theme is the player's choice. */
  get theme(): string | null {
    return this.getAttribute('theme');
  }

  set theme(value: 'system' | 'light' | 'dark' | null) {
    reflect(this, 'theme', value);
  }

  /** The optional controls that appear. */
  get controls(): string | null {
    return this.getAttribute('controls');
  }

  set controls(value: string | readonly Control[] | null) {
    reflect(this, 'controls', Array.isArray(value) ? value.join(' ') : (value?.toString() ?? null));
  }

  /** Your own words. The property is not reflected, so they stay out of the page's markup. */
  get words(): string | null {
    return this.rawAttributes.words ?? null;
  }

  set words(value: string | readonly string[] | null) {
    this.setRawAttribute('words', Array.isArray(value) ? value.join(' ') : value || null);
  }

  /** The key under which the browser keeps progress. */
  get storageKey(): string | null {
    return this.getAttribute('storage-key');
  }

  set storageKey(value: string | null) {
    reflect(this, 'storage-key', value);
  }

  /** The first line of a shared result. */
  get shareTitle(): string | null {
    return this.getAttribute('share-title');
  }

  set shareTitle(value: string | null) {
    reflect(this, 'share-title', value);
  }

  /** Progress is kept in memory only. */
  get noStorage(): boolean {
    return 'no-storage' in this.rawAttributes;
  }

  set noStorage(value: boolean) {
    reflect(this, 'no-storage', flagText(value));
  }

  /** The error that the element is showing, if any. */
  get error(): ErrorDetail | null {
    return this.#error;
  }

  /** Starts a new game, whether or not the control for it is shown. */
  newGame(): void {
    // After any options that were just set have taken effect.
    queueMicrotask(() => {
      this.#widgetHost.wantsNewGame.value = true;
    });
  }

  connectedCallback(): void {
    adoptEarlyProperties(
      this,
      Object.keys(this).filter((name) => name in Object.getPrototypeOf(this)),
    );
    // A dialog that is moved is no longer modal.
    this.#widgetHost.box.querySelector('dialog')?.close();
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#schedule();
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    const attribute = attributeFor(name);
    if (attribute === name) this.setRawAttribute(name, isOff(name, value) ? null : value);
    else if (value !== null) {
      this.removeAttribute(name);
      this.setAttribute(attribute, value);
    }
  }

  /** @internal */
  protected setRawAttribute(name: string, value: unknown): void {
    if (value === null || value === undefined) delete this.rawAttributes[name];
    else this.rawAttributes[name] = String(value);
    this.#schedule();
  }

  /**
   * Waits for the site's script to finish, so that several changes restart the game once, and
   * moving the element does not.
   */
  #schedule(): void {
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    const { box, theme } = this.#widgetHost;
    theme.value = THEMES.find((one) => one === this.rawAttributes.theme?.trim().toLowerCase());
    box.dataset.theme = theme.value ?? box.dataset.theme;
    const wanted = this.isConnected
      ? JSON.stringify({ ...this.rawAttributes, ...(theme.value && { theme: undefined }) })
      : '';
    if (wanted === this.#runsWith) return;
    this.#runsWith = wanted;
    if (box.matches(':focus-within')) box.focus({ preventScroll: true });
    this.#run?.abort();
    this.#run = wanted ? new AbortController() : undefined;
    if (this.#run) mountWidget(this.#widgetHost, { ...this.rawAttributes }, this.#run.signal);
  }

  /** The event does not bubble: on the window it would pass for an uncaught exception. */
  #setError(detail: ErrorDetail | null): void {
    this.#error = detail;
    // In a later task, when the page's other scripts have added their listeners.
    setTimeout(() => {
      if (detail && detail === this.#error && this.#run)
        this.dispatchEvent(Object.assign(new ErrorEvent('error', detail), { detail }));
    });
  }
}
