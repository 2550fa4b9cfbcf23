import type { TvSettings } from 'sparseye';

const SLIDERS = [
  { key: 'lambda', title: 'Texture price λ', about: 'Lower flattens larger shapes', min: 0.01, max: 1, step: 0.01 },
  { key: 'theta', title: 'Slack θ', about: 'Higher smooths more', min: 0.01, max: 0.5, step: 0.01 },
  { key: 'edgeWeight', title: 'Edge weight K', about: 'Higher keeps more edges', min: 0, max: 200, step: 1 },
  { key: 'iterations', title: 'Iterations', about: 'More settles further', min: 1, max: 400, step: 1 },
] as const;

export function sameTv(one: TvSettings, other: TvSettings): boolean {
  return SLIDERS.every(({ key }) => one[key] === other[key]);
}

export function TvControls({ tv, onChange }: { tv: TvSettings; onChange: (tv: TvSettings) => void }) {
  return (
    <div class="sliders">
      {SLIDERS.map(({ key, title, about, ...range }) => (
        <label key={key}>
          <span>{title}</span>
          <b aria-hidden="true">{tv[key]}</b>
          <input
            type="range"
            {...range}
            value={tv[key]}
            onInput={(event) => onChange({ ...tv, [key]: event.currentTarget.valueAsNumber })}
          />
          <small>{about}</small>
        </label>
      ))}
    </div>
  );
}
