// The search box: Enter submits, large pastes and dropped files skip the field, and typing brings suggestions.
const LONGEST_EDITABLE = 100_000;
const LARGEST_PASTE = 16 << 20;
const MOST_ROWS = 8;

const root = document.documentElement.dataset.root;
const box = document.getElementById('q');
const form = box.form;
const leastRows = box.rows;

const list = Object.assign(document.createElement('ul'), { id: 'suggestions', className: 'suggestions', hidden: true });
list.setAttribute('role', 'listbox');
list.setAttribute('aria-label', 'Suggestions');
form.append(list);
box.setAttribute('aria-autocomplete', 'list');
box.setAttribute('aria-controls', list.id);

const refusal = Object.assign(document.createElement('p'), { className: 'note fault refusal' });
refusal.setAttribute('role', 'alert');

// Suggestions are fetched by GET, and a proxy may log that. So pasted text never asks for any.
let holdsPaste = document.getElementById('again') !== null;
let pending;
let timer;

function fit() {
  const lines = box.value.split('\n', MOST_ROWS).length;
  box.classList.toggle('log', lines > 1);
  box.rows = Math.max(leastRows, document.activeElement === box ? lines : 1);
}

// Laying out megabytes in the field would freeze the page.
function send(text) {
  const carrier = Object.assign(form.cloneNode(), { hidden: true });
  carrier.append(Object.assign(document.createElement('input'), { type: 'hidden', name: 'q', value: text }));
  document.body.append(carrier);
  carrier.submit();
}

function close() {
  clearTimeout(timer);
  pending?.abort();
  list.hidden = true;
  box.removeAttribute('aria-activedescendant');
}

function option(kind, name, note, href) {
  const item = document.createElement('li');
  item.setAttribute('role', 'option');
  item.dataset.href = href;
  for (const [className, textContent] of [['quiet', kind], ['name', name], ['count', note]]) {
    item.append(Object.assign(document.createElement('span'), { className, textContent }));
  }
  return item;
}

function filterOption({ facet, facet_label: kind, value, label, count }) {
  const filters = new URL(form.action).searchParams;
  // The count is that of this value alone in its facet.
  filters.set(facet, value);
  const href = facet === 'error' ? `${root}errors/${value}` : `${root}?${filters}`;
  return option(kind, label, count.toLocaleString('en'), href);
}

function threadOption({ title, status, message_id: id }) {
  return option('Thread', title, status === 'open' ? '' : status, `${root}m/${encodeURIComponent(id)}#top`);
}

async function suggest() {
  pending = new AbortController();
  try {
    const asked = new URL(form.action).searchParams;
    asked.set('q', box.value);
    const answer = await fetch(`${root}api/v1/suggest?${asked}`, { signal: pending.signal });
    const { filters = [], threads = [] } = await answer.json();
    list.replaceChildren(...filters.map(filterOption), ...threads.map(threadOption));
    [...list.children].forEach((item, i) => (item.id = `suggestion-${i}`));
    list.hidden = list.children.length === 0;
  } catch {
    // Overtaken by more typing, or offline: the box works without.
  }
}

const selected = () => (list.hidden ? null : list.querySelector('[aria-selected="true"]'));

function step(by) {
  const stops = [null, ...list.children];
  const next = stops.at((stops.indexOf(selected()) + by) % stops.length);
  selected()?.removeAttribute('aria-selected');
  next?.setAttribute('aria-selected', 'true');
  if (next) box.setAttribute('aria-activedescendant', next.id);
  else box.removeAttribute('aria-activedescendant');
}

box.addEventListener('input', (event) => {
  refusal.remove();
  fit();
  holdsPaste = box.value.length > 1 && (holdsPaste || /Paste|Drop|Yank/.test(event.inputType));
  if (holdsPaste || box.value.includes('\n') || box.value.trim().length < 2 || box.value.length > 200) return close();
  clearTimeout(timer);
  pending?.abort();
  selected()?.removeAttribute('aria-selected');
  box.removeAttribute('aria-activedescendant');
  timer = setTimeout(suggest, 120);
});

box.addEventListener('keydown', (event) => {
  if (event.isComposing) return;
  if (event.key === 'Enter' && !event.shiftKey) {
    event.preventDefault();
    if (selected()) location.assign(selected().dataset.href);
    else form.requestSubmit();
    close();
  } else if (event.key === 'Escape') {
    if (list.hidden) box.blur();
    close();
  } else if (!list.hidden && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
    event.preventDefault();
    step(event.key === 'ArrowDown' ? 1 : -1);
  }
});

box.addEventListener('paste', (event) => {
  const text = event.clipboardData.getData('text/plain');
  if (text.length > LONGEST_EDITABLE) {
    event.preventDefault();
    send(text);
  }
});

// Reads no further than the server takes, as a small file can unpack to gigabytes.
async function textOf(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const bytes = first === 0x1f && second === 0x8b ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (text.length <= LARGEST_PASTE) {
    const { done, value } = await reader.read();
    if (done) break;
    text += value;
  }
  reader.cancel();
  return text;
}

function faultOf(text) {
  if (text === null) return 'cannot be read, or is damaged';
  if (text.trim() === '') return 'is empty';
  if (text.length > LARGEST_PASTE) return 'holds more than the 16 MB that a paste may have';
  return text.slice(0, 1000).includes('\0') ? 'is neither text nor gzipped text' : null;
}

box.addEventListener('drop', async (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  const text = await textOf(file).catch(() => null);
  const fault = faultOf(text);
  if (!fault) return send(text);
  refusal.textContent = `The file ${fault} (${file.name}).`;
  form.after(refusal);
});

box.addEventListener('focus', fit);
box.addEventListener('blur', close);
// Before the box loses focus, which would close the list.
list.addEventListener('mousedown', (event) => event.preventDefault());
list.addEventListener('click', (event) => {
  const item = event.target.closest('li');
  if (item) location.assign(item.dataset.href);
});
fit();
