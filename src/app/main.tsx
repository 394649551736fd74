import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { confinePage } from '../host/web/worker-frame.ts';
import { restoreAdditions } from './added/added-runs.ts';
import { keepFinishedRuns } from './history/keep.ts';
import { followAddress } from './links/navigation.ts';
import { stayAvailable } from './offline/offline.ts';
import { serveAutomation } from './run/automation.ts';
import { isRecording } from './run/here.ts';
import { startRun } from './run/runner.ts';
import { App } from './shell/App.tsx';
import { restoreTheme } from './shell/theme.ts';
import icon from '../../public/icon.svg?inline';

confinePage();
restoreTheme();
followAddress();
serveAutomation();
if (!isRecording) keepFinishedRuns();
// Before the first render, so that the workers start while the page is being drawn.
void startRun();
if (!isRecording) void restoreAdditions();
createRoot(document.getElementById('root')!).render(<App />);
stayAvailable();
document.querySelector('link[rel="icon"]')?.setAttribute('href', icon);
