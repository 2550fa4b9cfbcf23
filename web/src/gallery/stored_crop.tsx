import type { Gallery } from 'sparseye';
import { useLatest } from '../state/use_latest.ts';
import { Crop } from '../ui/pictures.tsx';

/** The eye of one record. It stays blank while it loads, so that nobody's name is ever beside another's eye. */
export function StoredCrop({ gallery, record }: { gallery: Gallery; record: number }) {
  const { value, busy } = useLatest(() => gallery.crop(record), [gallery, record]);
  return <Crop file={busy ? undefined : value} />;
}
