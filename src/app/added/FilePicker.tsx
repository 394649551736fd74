import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
import { takeFiles } from './intake.ts';
import { fromInput } from './picked-files.ts';

/** React's types lack this attribute. */
const FOLDER = { webkitdirectory: '' };

export function FilePicker(): ReactNode {
  return (
    <>
      <FileButton label="Choose files" multiple />
      <FileButton label="Choose a folder" quiet {...FOLDER} />
    </>
  );
}

export function FileButton({
  label,
  quiet,
  ...input
}: ComponentProps<'input'> & { label: string; quiet?: boolean }): ReactNode {
  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (!target.files?.length) return;
    void takeFiles(fromInput(target.files));
    // So that picking the same file again, after an edit, is a change too.
    target.value = '';
  };
  return (
    <label className={quiet ? 'button picker quiet' : 'button picker'}>
      {label}
      <input type="file" {...input} onChange={take} />
    </label>
  );
}
