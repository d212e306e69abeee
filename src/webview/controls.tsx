// The small controls that every page uses.
import type { ButtonHTMLAttributes, VNode } from 'preact';
import { t } from '../words/language';

export function Icon({ name }: { name: string }): VNode {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  /** Unlike `disabled`, this lets a button keep the keyboard's focus. */
  readonly isEnabled?: boolean;
  readonly onPress?: () => void;
}

export function Button({ isEnabled = true, onPress, ...attributes }: ButtonProps): VNode {
  return <button type="button" aria-disabled={!isEnabled} onClick={() => isEnabled && onPress?.()} {...attributes} />;
}

interface IconButtonProps extends ButtonProps {
  readonly icon: string;
  readonly label: string;
  /** The key that does the same. */
  readonly shortcut?: string;
}

export function IconButton({ icon, label, shortcut, ...attributes }: IconButtonProps): VNode {
  return (
    <Button class="tool" aria-label={label} title={withShortcut(label, shortcut)} {...attributes}>
      <Icon name={icon} />
    </Button>
  );
}

/** "Zoom in (+)" */
export function withShortcut(text: string, shortcut: string | undefined): string {
  return shortcut ? t('keys.withShortcut', { text, shortcut }) : text;
}

/** The names whose condition holds, for a `class` attribute. */
export function classes(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}
