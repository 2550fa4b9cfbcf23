import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Channel, Preview } from 'sparseye';

export function Picture({ pixels, label }: { pixels: Preview; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { data, width, height } = pixels;
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  }, [pixels]);
  return <canvas ref={canvas} class="picture" width={width} height={height} role="img" aria-label={label} />;
}

function inGrey({ values, low, high, width, height }: Channel): Preview {
  const data = new Uint8ClampedArray(values.length * 4).fill(255);
  values.forEach((value, index) => {
    data[index * 4] = data[index * 4 + 1] = data[index * 4 + 2] = (255 * (value - low)) / (high - low);
  });
  return { data, width, height };
}

export function ChannelPicture({ channel, label }: { channel: Channel; label: string }) {
  return <Picture pixels={useMemo(() => inGrey(channel), [channel])} label={label} />;
}

export function useObjectUrl(file: BlobPart | undefined): string | undefined {
  const url = useMemo(() => (file ? URL.createObjectURL(new Blob([file])) : undefined), [file]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);
  return url;
}

/** A stored eye. Without a label, the text beside it says whose it is. */
export function Crop({ file, label = '' }: { file: BlobPart | undefined; label?: string }) {
  return <img class="crop" loading="lazy" src={useObjectUrl(file)} alt={label} />;
}
