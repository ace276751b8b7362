const SIZE = 64;

/** Chrome's own copy of a page's icon, as a data address. */
async function storedIcon(pageUrl: string): Promise<string> {
  const image = new Image();
  image.src = `/_favicon/?${new URLSearchParams({ pageUrl, size: String(SIZE) })}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  canvas.getContext('2d')?.drawImage(image, 0, 0, SIZE, SIZE);
  return canvas.toDataURL();
}

/** For a page that it has no icon of, Chrome gives a globe, which tells less than an initial. */
export function createIconFinder(): (url: string) => Promise<string | undefined> {
  let globe: Promise<string> | undefined;
  return async (url) => {
    globe ??= storedIcon('https://none.invalid/');
    const [icon, none] = await Promise.all([storedIcon(url), globe]);
    return icon === none ? undefined : icon;
  };
}
