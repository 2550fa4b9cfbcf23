import type { ComponentChildren } from 'preact';
import type { EyeBox, Size } from 'sparseye';
import type { Photo } from '../state/photo.ts';
import { useObjectUrl } from '../ui/pictures.tsx';

export interface View extends Size {
  x: number;
  y: number;
}

export function wholeOf({ width, height }: Size): View {
  return { x: 0, y: 0, width, height };
}

function middleOf(eyes: EyeBox[]) {
  const mean = (key: keyof EyeBox) => eyes.reduce((sum, eye) => sum + eye[key], 0) / eyes.length;
  return { x: mean('x'), y: mean('y'), width: mean('width') };
}

/** The face and a little around it, as far as the picture reaches. */
export function viewAround(eyes: EyeBox[], picture: Size): View {
  if (eyes.length === 0) return wholeOf(picture);
  const middle = middleOf(eyes);
  const [width, height] = [Math.min(3.6 * middle.width, picture.width), Math.min(3.2 * middle.width, picture.height)];
  const x = Math.min(Math.max(middle.x - width / 2, 0), picture.width - width);
  const y = Math.min(Math.max(middle.y - 0.45 * height, 0), picture.height - height);
  return { x, y, width, height };
}

export function Box({ eye, children }: { eye: EyeBox; children?: ComponentChildren }) {
  const { x, y, width, angle } = eye;
  return (
    <g class="box" transform={`translate(${x} ${y}) rotate(${angle})`}>
      <rect x={-0.5 * width} y={-0.4 * width} width={width} height={0.8 * width} rx={0.06 * width} />
      {children}
    </g>
  );
}

interface MarksProps {
  eyes: EyeBox[];
  /** Written under the eyes. */
  tag?: string | undefined;
  faint?: boolean;
  onClick?: () => void;
}

export function Marks({ eyes, tag, faint, onClick }: MarksProps) {
  const { x, y, width } = middleOf(eyes);
  return (
    <g class={faint ? 'marks faint' : 'marks'} onClick={onClick}>
      {eyes.map((eye, index) => (
        <Box key={index} eye={eye} />
      ))}
      {tag && eyes.length > 0 && (
        <text x={x} y={y + width} font-size={0.5 * width} stroke-width={0.1 * width}>
          {tag}
        </text>
      )}
    </g>
  );
}

interface MarkedPhotoProps {
  photo: Photo;
  label: string;
  view?: View;
  role?: 'img' | 'group';
  /** Drawn over it, in the original's pixels. */
  children?: ComponentChildren;
}

export function MarkedPhoto({ photo, label, view = wholeOf(photo), role = 'img', children }: MarkedPhotoProps) {
  return (
    <svg class="marked" viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`} role={role} aria-label={label}>
      <image href={useObjectUrl(photo.picture)} width={photo.width} height={photo.height} preserveAspectRatio="none" />
      {children}
    </svg>
  );
}
