// Every frame is already in the page. This script shows one of them, and hides the rest.

const MILLISECONDS_PER_FRAME = 700;

const backButton = document.getElementById('back');
const playButton = document.getElementById('play');
const forwardButton = document.getElementById('forward');
const slider = document.getElementById('slider');
const counter = document.getElementById('count');
const lastFrame = Number(slider.max);

// A piece is visible from its frame `first` up to, but not in, its frame `end`.
const pieces = [];
for (const element of document.querySelectorAll('[data-first]')) {
  pieces.push({element, first: Number(element.dataset.first), end: Number(element.dataset.end)});
}

let frame = 0;
let timer = null;  // null unless the player is playing

function show(wanted) {
  frame = Math.max(0, Math.min(lastFrame, wanted));
  for (const piece of pieces) {
    const isVisible = piece.first <= frame && frame < piece.end;
    piece.element.classList.toggle('on', isVisible);
  }
  slider.value = frame;
  counter.textContent = `step ${frame + 1} of ${lastFrame + 1}`;
}

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = 'Play';
}

function goTo(wanted) {
  pause();
  show(wanted);
}

function playNextFrame() {
  show(frame + 1);
  if (frame === lastFrame) {
    pause();
  }
}

function playOrPause() {
  if (timer !== null) {
    pause();
    return;
  }
  show(frame === lastFrame ? 0 : frame + 1);
  playButton.textContent = 'Pause';
  timer = setInterval(playNextFrame, MILLISECONDS_PER_FRAME);
}

// Return the frame that a key asks for, or null. A presenter's clicker sends some of these keys.
function frameForKey(event) {
  switch (event.key) {
    case 'ArrowLeft':
    case 'PageUp':
      return frame - 1;
    case 'ArrowRight':
    case 'PageDown':
      return frame + 1;
    case ' ':
      return event.shiftKey ? frame - 1 : frame + 1;
    case 'Home':
      return 0;
    case 'End':
      return lastFrame;
    default:
      return null;
  }
}

function onKeyDown(event) {
  const isBrowserShortcut = event.altKey || event.ctrlKey || event.metaKey;
  const pressesAButton = event.key === ' ' && event.target.tagName === 'BUTTON';
  const wanted = frameForKey(event);
  if (wanted !== null && !isBrowserShortcut && !pressesAButton) {
    event.preventDefault();
    goTo(wanted);
  }
}

// A button keeps the focus only if the keyboard put it there. So after a click on Back, Space
// still steps forward, and does not press Back again.
function dropFocusAfterClick(event) {
  const cameFromAPointer = event.detail > 0;
  if (cameFromAPointer) {
    event.currentTarget.blur();
  }
}

backButton.addEventListener('click', () => goTo(frame - 1));
forwardButton.addEventListener('click', () => goTo(frame + 1));
playButton.addEventListener('click', playOrPause);
for (const button of [backButton, playButton, forwardButton]) {
  button.addEventListener('click', dropFocusAfterClick);
}
slider.addEventListener('input', () => goTo(Number(slider.value)));
document.addEventListener('keydown', onKeyDown);
show(0);
