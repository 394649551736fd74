import type { ChangeEvent, ReactNode } from 'react';
import { takeFiles } from './intake.ts';
import { fromInput } from './picked-files.ts';

/** React's types lack this attribute. */
const FOLDER = { webkitdirectory: '' };

export function FilePicker(): ReactNode {
  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (!target.files?.length) return;
    void takeFiles(fromInput(target.files));
    // So that picking the same file again, after an edit, is a change too.
    target.value = '';
  };
  return (
    <>
      <label className="button picker">
        Choose files
        <input type="file" multiple onChange={take} />
      </label>
      <label className="button picker quiet">
        Choose a folder
        <input type="file" {...FOLDER} onChange={take} />
      </label>
    </>
  );
}
