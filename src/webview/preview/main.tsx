import '../language';
import '@vscode/codicons/dist/codicon.css';
import '../theme.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/menu.css';
import './styles/timeline.css';
import './styles/details.css';
import './styles/lake.css';
import './styles/play.css';
import './styles/review.css';
import './styles/paint.css';
import { options, render } from 'preact';
import { bindKeys } from './controls/keys';
import { Page } from './page';
import { listen, savedState, send } from './store/host';
import { receive } from './store/receive';

// However much changes between two frames, the page is drawn once.
options.debounceRendering = (draw) => requestAnimationFrame(draw);

listen(receive);
const { uri, index, step } = savedState();
send({ type: 'ready', index, step: uri === undefined ? undefined : step });
// The editor's answer is on its way meanwhile.
render(<Page />, document.body);
bindKeys();
