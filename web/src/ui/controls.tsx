import type { ComponentChildren } from 'preact';

interface ChoiceProps {
  group: string;
  checked: boolean;
  onChoose: () => void;
  label?: string;
  children: ComponentChildren;
}

/** A radio button drawn as its contents, so that a group of them is one tab stop, walked by the arrow keys. */
export function Choice({ group, checked, onChoose, label, children }: ChoiceProps) {
  return (
    <label class="choice" title={label}>
      <input class="overlaid" type="radio" name={group} checked={checked} onChange={onChoose} aria-label={label} />
      {children}
    </label>
  );
}

interface FileButtonProps {
  onFiles: (files: [File, ...File[]]) => void;
  images?: boolean;
  multiple?: boolean;
  folder?: boolean;
  label?: string;
  look?: 'primary' | 'small';
  disabled?: boolean;
  children: ComponentChildren;
}

export function FileButton({ onFiles, images, multiple, folder, label, look, disabled, children }: FileButtonProps) {
  return (
    <label class={`button ${look ?? ''}`}>
      <input
        class="overlaid"
        type="file"
        accept={images ? 'image/*,.pgm,.ppm' : undefined}
        multiple={multiple}
        {...{ webkitdirectory: folder }}
        aria-label={label}
        disabled={disabled}
        onChange={({ currentTarget: input }) => {
          const [first, ...rest] = input.files ?? [];
          input.value = ''; // So that choosing the same file again counts as a change.
          if (first) onFiles([first, ...rest]);
        }}
      />
      {children}
    </label>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: [value: Value, title: string][];
  onChoose: (value: Value) => void;
}

export function Select<Value extends string>({ label, value, options, onChoose }: SelectProps<Value>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value as Value)}>
        {options.map(([option, title]) => (
          <option key={option} value={option}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
