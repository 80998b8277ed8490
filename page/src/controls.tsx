import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface SizePickerProps {
  readonly n: number;
  readonly largest: number;
  readonly onChange: (n: number) => void;
}

export function SizePicker({ n, largest, onChange }: SizePickerProps) {
  const id = useId();
  const sizes = Array.from({ length: largest }, (_, index) => index + 1);
  return (
    <div class="field">
      <label for={id}>Board size</label>
      <select id={id} value={n} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {sizes.map((size) => (
          <option key={size} value={size}>{`${size} × ${size}`}</option>
        ))}
      </select>
    </div>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Choice<T extends string>({ label, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {option}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ButtonProps {
  readonly onClick: () => void;
  readonly isOff?: boolean;
  readonly isMain?: boolean;
  readonly children: ComponentChildren;
}

/** One that is off keeps the keyboard's focus, which a disabled one would drop. */
export function Button({ onClick, isOff, isMain, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={isMain ? "button main" : "button"}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      {children}
    </button>
  );
}
