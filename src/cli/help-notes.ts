import type { Command } from 'commander';

/** What each command's `--help` says after its flags: the details that the manual leaves out. */
const NOTES: Record<string, string[]> = {
  run: [
    'An unnamed --expected recording is the expected column, and so is a lone one without a suite. Files under one name make one column.',
    '--vectors also takes a golden folder, or files that the suite imports. Without a suite, the fields come from a #F line, --fields or the folder.',
    'A program that hangs on its first 20 cases is given up. --timeout is for each case, so compile in "setup". JSON integers that a double would change reach a function as BigInt.',
    '--write-exceptions removes the lines that no longer hold, and keeps comments and lines about what did not run. If a pinned value has changed, its old line stays as a comment.',
    '--artifacts writes DIR/<suite>/<id>/<column>.<field>.bin, and removes what an earlier run saved there.',
    'With --browser, a vector that crashes the tab costs one error row, and a missing browser is an error in its own columns. --webdriver asks for the browser that --browser names, and refuses another. A bare driver must be on this machine.',
    'A --gate name without @PLACE stands for that implementation in every place. A badge is green only if its column passes the whole corpus, and the badges of columns that have gone are removed.',
    'On Windows, a backslash in a command is special only before a double quote, and .cmd programs run through cmd.exe.',
    '--out replaces its file only once the report is complete. NO_COLOR turns colour off.',
  ],
  diff: ['Offsets count from 0. With --suite, the structure at the first difference is named.'],
  fuzz: [
    'A disagreement counts only if it happens again when rechecked. Findings are grouped by who differs, on which fields and with which verdicts, so two causes can share a group: --filter op:NAME separates them. At most 100 groups of each grade are listed.',
    'The run ends early, with status 1, if a column answers no unchanged vector or ten mutants have hung. If a vector is withheld from this engine, no vector of its op is mutated.',
  ],
  bench: [
    'The corpus is compared first, as by run. Each implementation then warms up, and is timed alone, on the whole corpus and on each group. They take turns to go first. The time for each vector is from the fastest run, because noise only adds time.',
    'The status is 1 if a row fails, if an answer changes while it is timed, or if a crash, a timeout or malformed output leaves vectors untimed. The JSON report has the seconds of every run, and the warnings under "flags".',
  ],
  record: [
    'Comments in a recording are kept. A command that answers nothing leaves its recording alone.',
    '--browser records the platform columns, or all that a page can run if there are none. build leaves out the vectors that have changed since.',
  ],
  update: [
    'Missing files are written too, and tables never. A file that is equal by type, "ignore" and "normalize" stays. A crash, a refusal or an output of the wrong type leaves its file alone, and the status is 1.',
  ],
  build: [
    '--history labels each report with its file name, and sorts a folder by name, with v9 before v10. The page keeps every count, and 200 ids of each kind of change. With --history, --gate or --badges, the live columns also run in Node, to be scored.',
    '--with refuses a report of another corpus. --timeout scales the time limits of the page.',
    'A --hosted page asks its host first, and opens the kept copy if that fails or takes over 4 seconds. If the host answers 404 or 410, the copy is deleted.',
  ],
  compare: [
    'A lost check is a suite, column, field, vector or answer that the new report lacks. The JSON lists these under "gone". If the new report has a gate, only its columns can regress.',
  ],
  merge: [
    'The runs need the same corpus, filter, exceptions and recordings. Shards must all be there, once each, from one engine and one version. Without --gate, the gate of the reports is kept.',
  ],
};

const WIDTH = 80;

export function addHelpNotes(command: Command): void {
  for (const note of NOTES[command.name()] ?? [])
    command.addHelpText('after', () => `\n${command.createHelp().boxWrap(note, WIDTH)}`);
}
