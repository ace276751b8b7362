import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Design, DesignSchema } from '../embed/design.ts';

const FormSchema = v.strictObject({
  design: DesignSchema,
  /** The design as it was last copied or opened, which is what players may have. */
  published: v.optional(DesignSchema),
  /** The design that this one took the place of, for Undo. */
  replaced: v.optional(DesignSchema),
});

type KeptForm = v.InferOutput<typeof FormSchema>;

export const EMBED_FORM_KEY = 'tilebreak-embed-form.1';

/** The embed page's form, which is kept over a reload. */
export type EmbedPageModel = {
  form: ReadonlySignal<KeptForm>;
  /** The browser refused to keep the last change. */
  isUnsaved: ReadonlySignal<boolean>;
  change(design: Design): void;
  markPublished(design: Design): void;
  replace(design: Design, published?: Design): void;
  undoReplace(): void;
};

/** Nothing has been typed into it, so it is not worth going back to. */
const isBlank = ({ design, published }: KeptForm): boolean =>
  !published && !design.title && Object.keys(design.fields).every((name) => name === 'language');

/** @param storages The tab's own, and then the browser's. It throws where they are refused. */
export function createEmbedPage(
  storages: () => Pick<Storage, 'getItem' | 'setItem'>[],
  blank: () => Design,
): EmbedPageModel {
  function read(): KeptForm {
    try {
      const kept = storages().map((storage) => storage.getItem(EMBED_FORM_KEY));
      return v.parse(FormSchema, JSON.parse(kept.find(Boolean) ?? ''));
    } catch {
      return { design: blank() };
    }
  }

  const form = signal(read());
  const isUnsaved = signal(false);

  function save(next: KeptForm): void {
    form.value = next;
    try {
      for (const storage of storages()) storage.setItem(EMBED_FORM_KEY, JSON.stringify(next));
      isUnsaved.value = false;
    } catch {
      isUnsaved.value = true;
    }
  }

  return {
    form,
    isUnsaved,
    change: (design) => save({ ...form.peek(), design }),
    markPublished: (design) => save({ ...form.peek(), design, published: design }),
    replace(design, published) {
      const last = form.peek();
      save({ design, published, replaced: isBlank(last) ? last.replaced : last.design });
    },
    undoReplace() {
      const { design, replaced } = form.peek();
      if (replaced) save({ design: replaced, published: replaced, replaced: design });
    },
  };
}
