import { themeCss } from '../drawing/palette.js';
import picture from '../drawing/picture.css';
import board from './board/board.css';
import heat from './board/heat.css';
import buttons from './buttons.css';
import controls from './controls.css';
import explanation from './explanation.css';
import forcedColours from './forced-colours.css';
import frame from './frame.css';
import messages from './messages.css';
import coins from './modes/coins.css';
import compare from './modes/compare.css';
import modes from './modes/modes.css';
import review from './modes/review.css';
import players from './players.css';
import stage from './stage.css';
import costs from './toolbar/costs.css';
import menu from './toolbar/menu.css';
import toolbar from './toolbar/toolbar.css';
import callStack from './watch/call-stack.css';
import code from './watch/code.css';
import log from './watch/log.css';

export const styles: string = [
  frame,
  themeCss,
  buttons,
  toolbar,
  menu,
  messages,
  stage,
  board,
  callStack,
  heat,
  picture,
  explanation,
  players,
  code,
  costs,
  log,
  controls,
  modes,
  coins,
  review,
  compare,
  forcedColours,
].join('');
