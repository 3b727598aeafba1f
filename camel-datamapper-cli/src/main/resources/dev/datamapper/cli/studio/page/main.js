// @ts-check
import {api} from './api.js';
import {setUpBoard} from './board.js';
import {setUpChain} from './chain.js';
import {completer} from './completion.js';
import {report} from './dialogs.js';
import {Editor} from './editor.js';
import {setUpFile} from './file.js';
import {drawIcons} from './icons.js';
import {setUpJourney} from './journey.js';
import {setUpPanel} from './panel.js';
import {setUpPreview} from './preview.js';
import {setUpProblems} from './problems.js';
import {setUpSamples} from './samples.js';
import {Session} from './session.js';
import {setUpShortcuts} from './shortcuts.js';
import {setUpSplitters} from './splitters.js';
import {setUpTheme} from './theme.js';

setUpTheme();
drawIcons();
setUpSplitters();

api.start().then(start => {
  const editor = new Editor(start.file.text);
  const session = new Session(editor);
  editor.completeWith(completer(session, start.functions));
  setUpFile(session, editor, start);
  setUpChain(session, start.verbs);
  setUpBoard(session, start.name);
  setUpPanel(session);
  setUpPreview(session, setUpJourney(session, editor));
  setUpSamples(session, start.identity);
  setUpProblems(session, editor);
  setUpShortcuts(session, editor);
  session.refresh();
}).catch(report);
