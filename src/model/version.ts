import { version } from '../../package.json';

export const LOCKSTEP_VERSION: string = version;
