import '../language';
import '@vscode/codicons/dist/codicon.css';
import '../theme.css';
import './results.css';
import './scores.css';
import './marks.css';
import { render } from 'preact';
import { safeParse } from 'valibot';
import { ToResults } from './messages';
import { Page } from './page';
import { receive, send } from './store';

render(<Page />, document.body);
window.addEventListener('message', ({ data }) => {
  const { success, output } = safeParse(ToResults, data);
  if (success) receive(output);
});
send({ type: 'ready' });
