import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Photo } from '../../../lib/models/photo.ts';
import { Line, Switch } from '../../ui/controls.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Report } from '../../ui/Report.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';

const MOST_MEGABYTES = 30;
/** Pixels on the longer side. */
const LONGEST_SIDE = 2560;
const QUALITY = 0.8;

/** @throws if it is no picture that the browser can read. */
async function scaledDown(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  // A JPEG would make transparent parts black.
  Object.assign(context ?? {}, { fillStyle: '#888', imageSmoothingQuality: 'high' });
  context?.fillRect(0, 0, width, height);
  context?.drawImage(picture, 0, 0, width, height);
  picture.close();
  return canvas.toDataURL('image/jpeg', QUALITY);
}

export function PhotoSetting({ photo }: { photo: Photo }): VNode {
  const t = useMessages('photo');
  const { openInTab } = useApp().host;
  const [problem, setProblem] = useState<string>();

  async function choose(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES * 1e6)
      return setProblem(t.tooLarge({ megabytes: MOST_MEGABYTES }));
    const address = await scaledDown(file).catch(() => undefined);
    if (!address) return setProblem(t.notAPicture);
    setProblem(
      await photo.keep(address).then(
        () => undefined,
        () => t.notKept,
      ),
    );
  }

  const hasPhoto = photo.chosenAt.value > 0;
  return (
    <>
      <Line name={t.name} note={t.note}>
        {hasPhoto && (
          <button type="button" class="link" onClick={photo.remove}>
            {t.remove}
          </button>
        )}
        {/* A file picker would close the popup. */}
        {openInTab ? (
          <button type="button" class="button" onClick={() => openInTab('settings')}>
            {t.choose}
          </button>
        ) : (
          <FileButton label={t.choose} accept="image/*" onChoose={choose} />
        )}
      </Line>
      {problem && <Report text={problem} />}
      {hasPhoto && (
        <Switch name={t.show} isOn={photo.isShown.current.value} onChange={photo.isShown.set} />
      )}
    </>
  );
}
