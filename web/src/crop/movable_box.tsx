import { useRef } from 'preact/hooks';
import type { EyeBox, Size } from 'sparseye';
import { Box } from './marked_photo.tsx';

const SMALLEST_WIDTH = 16;
const STEP = 0.02;

function nudged(eye: EyeBox, key: string): Partial<EyeBox> | undefined {
  const step = STEP * eye.width;
  const larger = { width: eye.width + step };
  const changes: Record<string, Partial<EyeBox>> = {
    ArrowLeft: { x: eye.x - step },
    ArrowRight: { x: eye.x + step },
    ArrowUp: { y: eye.y - step },
    ArrowDown: { y: eye.y + step },
    '+': larger,
    '=': larger,
    '-': { width: eye.width - step },
    ',': { angle: eye.angle - 1 },
    '.': { angle: eye.angle + 1 },
  };
  return changes[key];
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

interface MovableBoxProps {
  eye: EyeBox;
  label: string;
  picture: Size;
  /** In the picture's pixels. */
  handleRadius: number;
  /** Where the handle is: -1 on the left, 1 on the right. */
  side: number;
  onChange: (eye: EyeBox) => void;
}

export function MovableBox({ eye, label, picture, handleRadius, side, onChange }: MovableBoxProps) {
  const element = useRef<SVGGElement>(null);
  const drag = useRef<(point: DOMPoint) => Partial<EyeBox>>(undefined);

  function change(changes: Partial<EyeBox>) {
    const { x, y, width, angle } = { ...eye, ...changes };
    onChange({
      x: clamp(x, 0, picture.width),
      y: clamp(y, 0, picture.height),
      width: clamp(width, SMALLEST_WIDTH, 2 * picture.width),
      angle,
    });
  }

  function pointOf({ clientX, clientY }: PointerEvent): DOMPoint {
    return new DOMPoint(clientX, clientY).matrixTransform(element.current?.getScreenCTM()?.inverse());
  }

  function grab(event: PointerEvent) {
    element.current?.setPointerCapture(event.pointerId);
    const start = pointOf(event);
    const move = ({ x, y }: DOMPoint) => ({ x: eye.x + x - start.x, y: eye.y + y - start.y });
    const scaleAndTurn = ({ x, y }: DOMPoint) => ({
      width: 2 * Math.hypot(x - eye.x, y - eye.y),
      angle: (Math.atan2(side * (y - eye.y), side * (x - eye.x)) * 180) / Math.PI,
    });
    drag.current = event.target instanceof SVGCircleElement ? scaleAndTurn : move;
  }

  function press(event: KeyboardEvent) {
    const changes = event.ctrlKey || event.metaKey ? undefined : nudged(eye, event.key);
    if (!changes) return;
    event.preventDefault();
    change(changes);
  }

  return (
    <g
      ref={element}
      class="movable"
      tabindex={0}
      role="application"
      aria-label={label}
      aria-describedby="crop-keys"
      onPointerDown={grab}
      onPointerMove={(event) => drag.current && change(drag.current(pointOf(event)))}
      onLostPointerCapture={() => (drag.current = undefined)}
      onKeyDown={press}
    >
      <Box eye={eye}>
        <path d={`M${-handleRadius / 2} 0h${handleRadius}M0 ${-handleRadius / 2}v${handleRadius}`} />
        <circle cx={(side * eye.width) / 2} r={handleRadius} />
      </Box>
    </g>
  );
}
