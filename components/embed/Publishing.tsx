import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Design } from '../../lib/embed/design.ts';
import { gameLink, LONGEST_GAME_LINK } from '../../lib/embed/game-link.ts';
import type { Markup } from '../../lib/embed/markup.ts';
import { frameOf, snippetOf } from '../../lib/embed/snippet.ts';
import { captionProblem } from '../../lib/sharing/caption.ts';
import { CheckedField } from '../ui/CheckedField.tsx';
import type { DialogProps } from '../ui/Dialog.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { fitsQrCode, QrCode } from '../ui/QrCode.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { CopyField, type CopyProps } from './CopyField.tsx';

/** Where the site has the widget's script, and the page that plays a link. */
export type Addresses = { script: string; gamePage: string };

type Props = CopyProps & {
  design: Design;
  gameName: string;
  /** Missing while the design has a fault. */
  markup: Markup | undefined;
  addresses: Addresses;
  change(news: Partial<Design>): void;
};

function QrDialog({ title, link, onClose }: DialogProps & { title: string; link: string }): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <QrCode text={link} label={useMessages('embedPage').qrCode} />
    </Dialog>
  );
}

/** The three ways to hand a game to its players. */
export function Publishing({
  design,
  gameName,
  markup,
  addresses,
  change,
  ...copying
}: Props): VNode {
  const t = useMessages('embedPage');
  const typed = useMessages('typedWord');
  const title = design.title.trim();
  const excess = captionProblem(title);
  const isSound = markup && !excess;
  const { id } = design;
  const link = useMemo(
    () => isSound && gameLink(addresses.gamePage, { ...markup, id, title }),
    [markup, id, title, addresses],
  );
  const snippet = useMemo(() => markup && snippetOf(markup, addresses.script), [markup, addresses]);
  const [isQrCodeShown, setQrCodeShown] = useState(false);

  function showQrCode(): void {
    copying.onCopy();
    setQrCodeShown(true);
  }

  const ofLink = { ...copying, rows: 2, placeholder: t.noSnippet };
  return (
    <section class="publishing">
      <h3>{t.publish}</h3>
      <div class="setting-group">
        <div class="form">
          <CheckedField
            label={t.linkHeading}
            value={design.title}
            problem={excess && typed.captionProblem(excess)}
            onInput={(text) => change({ title: text })}
          />
        </div>
        {isSound && !link ? (
          <p class="fault" role="alert">
            {t.linkTooLong({ limit: LONGEST_GAME_LINK })}
          </p>
        ) : (
          <>
            <CopyField
              {...ofLink}
              class="game-link"
              label={t.link}
              action={t.copyLink}
              text={link || ''}
            >
              {link && (
                <a href={link} target="_blank" rel="noopener" onClick={copying.onCopy}>
                  {t.openLink}
                </a>
              )}
              {link && fitsQrCode(link) && (
                <button type="button" class="link" onClick={showQrCode}>
                  {t.showQrCode}
                </button>
              )}
            </CopyField>
            <CopyField
              {...ofLink}
              class="game-frame"
              label={t.frame}
              action={t.copyFrame}
              text={link ? frameOf(link, title || gameName) : ''}
            />
          </>
        )}
        <CopyField
          {...ofLink}
          class="snippet"
          rows={4}
          label={t.snippet}
          action={t.copy}
          text={snippet ?? ''}
        />
        <p class="aside">
          {t.hosting({ folder: () => <code>widget</code> })}{' '}
          {!design.others['storage-key'] && t.keptByAddress}
        </p>
      </div>
      <p class="aside">{t.editsAreSafe}</p>
      {isQrCodeShown && link && (
        <QrDialog title={title || gameName} link={link} onClose={() => setQrCodeShown(false)} />
      )}
    </section>
  );
}
