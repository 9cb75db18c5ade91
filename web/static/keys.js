// Single-key shortcuts. They move the real focus, so Enter, Tab and screen readers follow.
const OFF = 'fabriclore-keys-off';

// Speech input and some screen readers need single keys left alone, so the help page has a switch.
const keysOn = () => !localStorage.getItem(OFF);
const choice = document.getElementById('use-keys');
if (choice) {
  choice.parentElement.hidden = false;
  choice.checked = keysOn();
  choice.addEventListener('change', () => localStorage.setItem(OFF, choice.checked ? '' : 'yes'));
}

const current = () => document.activeElement.closest('[data-stop]');

function move(by) {
  const stops = [...document.querySelectorAll('[data-stop]:not(.side *)')];
  const next = current()
    ? stops[stops.indexOf(current()) + by]
    : stops.find((stop) => stop.getBoundingClientRect().bottom > 0);
  if (!next) return;
  const isMail = next.matches('article');
  (isMail ? next : next.querySelector('[data-open]')).focus({ preventScroll: true });
  next.scrollIntoView({ block: isMail ? 'start' : 'nearest' });
}

function cite() {
  const ticked = document.getElementById('ticked');
  if (!ticked) return (current() ?? document).querySelector('[data-cite]')?.click();
  if (!new FormData(ticked).has('id')) ACTIONS.x();
  if (new FormData(ticked).has('id')) ticked.requestSubmit();
}

const ACTIONS = {
  '/': () => {
    const box = document.getElementById('q');
    box.focus();
    box.select();
  },
  j: () => move(1),
  k: () => move(-1),
  x: () => current()?.querySelector('[type="checkbox"]')?.click(),
  c: cite,
};

document.addEventListener('keydown', (event) => {
  const typing = event.target.closest('textarea, select, input:not([type="checkbox"]), dialog');
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'Enter' && event.target.matches('article')) {
    event.target.querySelector('[data-open]').click();
  } else if (Object.hasOwn(ACTIONS, event.key) && keysOn()) {
    event.preventDefault();
    ACTIONS[event.key]();
  }
});
