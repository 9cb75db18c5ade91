// Picks lines by their numbers, and keeps the reply tree on the mail in view.
const mails = [...document.querySelectorAll('article.mail')];
document.querySelector('.mails')?.classList.add('picks-lines');

function withLines(address, range) {
  const url = new URL(address, location.href);
  if (range) url.searchParams.set('lines', range);
  else url.searchParams.delete('lines');
  return url.href;
}

// With no range, it only clears. The mail's own links then cite, copy and accept just those lines.
function pick(mail, first, last) {
  const range = first && (last > first ? `${first}-${last}` : `${first}`);
  for (const line of mail.querySelectorAll('[data-n]')) {
    line.classList.toggle('linked', first <= +line.dataset.n && +line.dataset.n <= last);
  }
  const cite = mail.querySelector('[data-cite]');
  const short = mail.querySelector('[data-copy-link]');
  cite.href = withLines(cite.href, range);
  const accept = mail.querySelector('a[href*="/accept/"]');
  if (accept) accept.href = withLines(accept.href, range);
  short.href = withLines(short.href, range);
  short.dataset.copyLink = withLines(short.dataset.copyLink, range);
  return withLines(mail.querySelector('.permalink').href, range);
}

let anchor;
document.addEventListener('mousedown', (event) => {
  const line = event.target.closest('[data-n]');
  if (!line || event.button !== 0 || event.clientX >= line.getBoundingClientRect().left) return;
  event.preventDefault();
  const mail = line.closest('.mail');
  mail.focus({ preventScroll: true }); // The key that cites then means this mail.
  const before = document.querySelector('.linked');
  if (before && !mail.contains(before)) pick(before.closest('.mail'));
  if (!event.shiftKey) anchor = line;
  else if (!mail.contains(anchor ?? null)) anchor = mail.querySelector('.linked') ?? line;
  const ends = [+anchor.dataset.n, +line.dataset.n];
  const again = !event.shiftKey && line.matches('.linked') && mail.querySelectorAll('.linked').length === 1;
  history.replaceState(null, '', again ? pick(mail) : pick(mail, Math.min(...ends), Math.max(...ends)));
});

// Autofocus centres a mail, which hides the start of a long one. A reload or Back keeps its own place.
const target = document.querySelector('.mail [autofocus], .mail[autofocus]') ?? document.querySelector('.linked, .target');
if (target && !location.hash && performance.getEntriesByType('navigation')[0]?.type === 'navigate') {
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

const tree = document.querySelector('.tree ol');

// The mail in view is the first that reaches below the top twentieth of the window.
function followInTree() {
  const mail = mails.find((each) => each.getBoundingClientRect().bottom > innerHeight / 20);
  const row = mail && tree.querySelector(`a[href="#${mail.id}"]`);
  if (!row || row.hasAttribute('aria-current')) return;
  tree.querySelector('[aria-current]')?.removeAttribute('aria-current');
  row.setAttribute('aria-current', 'true');
  tree.scrollTop = row.parentElement.offsetTop - tree.clientHeight / 2;
}

if (tree) {
  addEventListener('scroll', followInTree, { passive: true });
  followInTree();
}
