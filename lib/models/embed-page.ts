import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Clock } from '../calendar/clock.ts';
import { type Day, dayAt } from '../calendar/day.ts';
import type { Design, SnippetRules } from '../embed/design.ts';
import { DesignSchema } from '../embed/design.ts';
import { FIRST_FORM_KEY, fromFirstForm } from '../embed/first-form.ts';

const FormSchema = v.strictObject({
  design: DesignSchema,
  /** The design that this one took the place of, for Undo. */
  replaced: v.optional(DesignSchema),
});

type KeptForm = v.InferOutput<typeof FormSchema>;

const FORM_KEY = 'tilebreak-embed-form.2';
/** Each design has a key of its own, so that two tabs never overwrite each other's. */
const DESIGN_KEYS = 'tilebreak-embed-design.1:';

/** The embed page's form, which is kept over a reload, and the other games that were made in this browser. */
export type EmbedPageModel = {
  form: ReadonlySignal<KeptForm>;
  /** The browser refused to keep the last change. */
  isUnsaved: ReadonlySignal<boolean>;
  /** The day for which the link on show is made. */
  today: ReadonlySignal<Day>;
  noticeNewDay(): void;
  /** Takes over what another tab has made of the same design. */
  noticeOtherTabs(): void;
  /** The table before each edit since it was opened or handed out, for Undo. */
  earlierTables: EarlierTable[];
  change(news: Partial<Design>): void;
  /** Notes that players may now have the design. */
  handOut(): void;
  replace(design: Design): void;
  /** Opens an earlier link or snippet. Gives true if this browser has a newer version, and opens that. */
  open(design: Design): boolean;
  undoReplace(): void;
  /** The latest first. */
  keptDesigns(): Design[];
  forget(design: Design): void;
};

/** `cell` is the one that was typed in. */
export type EarlierTable = { table: Design['table']; cell?: string };

type Needs = {
  /** The tab's own, and then the browser's. It throws where they are refused. */
  storages(): [Storage, Storage];
  clock: Pick<Clock, 'now'>;
  forms: readonly SnippetRules[];
  blank(): Design;
};

type Storage = Pick<globalThis.Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Nothing has been typed into it, so it is not worth keeping. */
const isBlank = ({ title, table, fields }: Design): boolean =>
  !title && !table && Object.keys(fields).every((name) => name === 'language');

/** The revision that a list's players have, or -1 if it has none. */
const givenRevision = ({ table }: Design): number =>
  table?.handedOut ? Number(table.handedOut.attributes.revision ?? 0) : -1;

/** What `read` gives, unless storage is refused or holds something else. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function createEmbedPage({ storages, clock, forms, blank }: Needs): EmbedPageModel {
  const today = signal(dayAt(clock.now()));

  function handedOut(design: Design): Design {
    const [rules, day] = [forms.find(({ tag }) => tag === design.tag), today.peek()];
    return (rules && !rules.isFaulty(design, day) && rules.handedOut?.(design, day)) || design;
  }

  const stored = (key: string): unknown =>
    JSON.parse(
      storages()
        .map((storage) => storage.getItem(key))
        .find(Boolean) ?? '',
    );

  const keptAt = (key: string): Design | undefined =>
    attempt(() => v.parse(DesignSchema, JSON.parse(storages()[1].getItem(key) ?? '')));

  const form = signal<KeptForm>(
    attempt(() => v.parse(FormSchema, stored(FORM_KEY))) ??
      attempt(() => fromFirstForm(stored(FIRST_FORM_KEY), handedOut)) ?? { design: blank() },
  );
  const isUnsaved = signal(false);
  const earlierTables: EarlierTable[] = [];

  function keep(design: Design): void {
    if (!isBlank(design)) storages()[1].setItem(DESIGN_KEYS + design.id, JSON.stringify(design));
  }

  function save(next: KeptForm): void {
    const last = form.peek().design;
    if (last.id !== next.design.id || last.table?.handedOut !== next.design.table?.handedOut)
      earlierTables.length = 0;
    form.value = next;
    isUnsaved.value = !attempt(() => {
      const text = JSON.stringify(next);
      for (const storage of storages()) storage.setItem(FORM_KEY, text);
      if (last.id !== next.design.id && !keptAt(DESIGN_KEYS + last.id)) keep(last);
      keep(next.design);
      return true;
    });
  }

  function replace(design: Design): void {
    const last = form.peek();
    const earlier = last.replaced?.id === design.id ? undefined : last.replaced;
    save({ design, replaced: isBlank(last.design) ? earlier : last.design });
  }

  function noticeOtherTabs(): void {
    const { design, replaced } = form.peek();
    const kept = keptAt(DESIGN_KEYS + design.id);
    if (!kept || isUnsaved.peek() || JSON.stringify(kept) === JSON.stringify(design)) return;
    earlierTables.length = 0;
    form.value = { design: kept, replaced };
  }

  noticeOtherTabs();
  return {
    form,
    isUnsaved,
    today,
    earlierTables,
    noticeNewDay() {
      today.value = dayAt(clock.now());
    },
    noticeOtherTabs,
    open(opened) {
      const kept = keptAt(DESIGN_KEYS + opened.id);
      // A draft that does not know what players have since been given must not outrank that.
      const isKeptNewer =
        !!kept && kept.revision > opened.revision && givenRevision(kept) >= givenRevision(opened);
      replace(isKeptNewer ? kept : opened);
      return isKeptNewer;
    },
    change(news) {
      const { design, replaced } = form.peek();
      // Higher than the last, even if that was made where the clock is ahead.
      const revision = Math.max(Math.floor(clock.now() / 1000), design.revision + 1);
      save({ design: { ...design, revision, ...news }, replaced });
    },
    handOut: () => save({ ...form.peek(), design: handedOut(form.peek().design) }),
    replace,
    undoReplace() {
      const { design, replaced } = form.peek();
      if (!replaced) return;
      const kept = replaced.id === design.id ? undefined : keptAt(DESIGN_KEYS + replaced.id);
      save({ design: kept ?? replaced, replaced: design });
    },
    keptDesigns() {
      const keys = attempt(() => {
        const [, storage] = storages();
        return Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '');
      });
      return (keys ?? [])
        .flatMap((key) => (key.startsWith(DESIGN_KEYS) && keptAt(key)) || [])
        .sort((a, b) => b.revision - a.revision);
    },
    forget(design) {
      // It stays as the form before, so that its removal can be undone.
      save({ ...form.peek(), replaced: design });
      attempt(() => storages()[1].removeItem(DESIGN_KEYS + design.id));
    },
  };
}
